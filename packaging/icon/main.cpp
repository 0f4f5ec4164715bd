#include <QCoreApplication>
#include <QImageReader>

// Usage: keepsmith-icon IN.svg PIXELS OUT
// Renders the icon at PIXELS by PIXELS, in the image format of OUT's suffix.
int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QImageReader reader(arguments.value(1));
    reader.setScaledSize(QSize(1, 1) * arguments.value(2).toInt());
    return reader.read().save(arguments.value(3)) ? 0 : 1;
}

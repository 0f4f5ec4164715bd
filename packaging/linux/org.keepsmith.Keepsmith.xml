<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-keepsmith">
    <comment>Keepsmith project</comment>
    <comment xml:lang="de">Keepsmith-Projekt</comment>
    <comment xml:lang="ru">Проект Keepsmith</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.keepsmith.Keepsmith"/>
    <glob pattern="*.keepsmith"/>
  </mime-type>
</mime-info>

// node page.js: runs the script of index.html in Phaser, without a renderer, for ManualTest.

require('./browser');
const fs = require('fs');

// URLs resolve to files in the working directory. Only an image's size is decoded.
Object.defineProperty(window.HTMLImageElement.prototype, 'src', {
    set(url) {
        const png = url.startsWith('data:') ? Buffer.from(url.split(',')[1], 'base64')
                                            : fs.readFileSync(url);
        this.width = png.readUInt32BE(16);
        this.height = png.readUInt32BE(20);
        setTimeout(() => this.onload?.());
    },
});
globalThis.XMLHttpRequest = class {
    open(method, url) { this.responseText = fs.readFileSync(url, 'utf8'); }
    send() {
        Object.assign(this, { status: 200, readyState: 4 });
        setTimeout(() => this.onload({ target: this }));
    }
};
window.focus = () => {};
// Phaser reports a missing layer or tileset with console.warn.
console.warn = (...values) => { throw new Error(values.join(' ')); };

const { Game, HEADLESS } = require('phaser');
globalThis.Phaser = {
    Game: function (config) {
        const create = function () {
            config.scene.create.call(this);
            process.exit(0);
        };
        return new Game({ ...config, type: HEADLESS, audio: { noAudio: true }, banner: false,
                          loader: { imageLoadType: 'HTMLImageElement' },
                          scene: { ...config.scene, create } });
    },
};
setTimeout(() => process.exit(1), 30000);
require('vm').runInThisContext(fs.readFileSync('index.html', 'utf8').match(/<script>(.*)<\/script>/s)[1]);

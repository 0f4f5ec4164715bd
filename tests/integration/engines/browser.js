// Defines the browser globals that the engines need to parse a map.

const { JSDOM } = require('jsdom');

const { window } = new JSDOM('<!doctype html><body></body>', { pretendToBeVisual: true });
const context = {
    getImageData: () => ({ data: [0, 0, 0, 0] }),
    measureText: () => ({ width: 1, actualBoundingBoxAscent: 1, actualBoundingBoxDescent: 1,
                          actualBoundingBoxLeft: 0, actualBoundingBoxRight: 1 }),
};
// Every other method of the canvas context is a no-op.
window.HTMLCanvasElement.prototype.getContext = () =>
    new Proxy({ ...context }, { get: (target, name) => target[name] ?? (() => {}) });

const globals = { window, self: window };
for (const name of ['document', 'navigator', 'screen', 'DOMParser', 'Element', 'Image',
                    'HTMLCanvasElement', 'HTMLVideoElement'])
    globals[name] = window[name];
// Node's own navigator property has no setter.
for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });

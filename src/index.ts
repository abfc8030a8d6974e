// The library under Node: all that runs in a browser, and the engine that searches in worker threads.
export * from './browser.js';
export { type Branch, Engine, type EngineOptions, type EngineRequest, type EngineSettings } from './engine/engine.js';

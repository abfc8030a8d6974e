#!/usr/bin/env node
const args = process.argv.slice(2);
// The bare engine has a bundle of its own, which loads sooner.
const { main } = await import(args.length === 0 ? '../dist/bundle/engine.js' : '../dist/bundle/main.js');

main(args);

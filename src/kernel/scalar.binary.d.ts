/** The kernel in JavaScript, which `scripts/assemble.js` builds. */
export declare const instantiate: (imports: object) => unknown;

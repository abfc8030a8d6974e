export { hazardsAt, noisyFirst, playOut } from './captures';
export { reach } from './reach';
export { hazardsAfter, sift, survey } from './survey';
export { walk } from './walk';

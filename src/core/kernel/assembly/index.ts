export { noisyFirst, playOut } from './captures';
export { hazardsAfter, sift, survey } from './survey';
export { walk } from './walk';

export { hazardsAfter, sift, survey } from './survey';
export { walk } from './walk';

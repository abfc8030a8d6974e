export { backward, forward } from './network';
export { adamStep, compose } from './tensor';

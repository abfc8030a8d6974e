export { backward, forward } from './network';
export { compose, descend } from './sheet';

import { Scores } from '../kernel/constants.js';

export { Scores };

export const isDecisive = (score: number): boolean => Math.abs(score) >= Scores.MinWin;
export const isMate = (score: number): boolean => Math.abs(score) >= Scores.MinMate;

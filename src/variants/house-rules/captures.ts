// The house rules of the half-board games.
import { withRule } from '../../definition/edit.js';
import { blindCapture } from '../../mechanics/blind-capture.js';
import { chainCapture } from '../../mechanics/chain-capture.js';
import type { HouseRule } from './house-rule.js';

export const chainCaptures: HouseRule = {
  id: 'chain-captures',
  names: { en: 'Chain captures', zhHant: ['連吃'], zhHans: ['连吃'] },
  summary: 'A piece that has captured may go on capturing in the same turn.',
  rulings: ['Each capture is a ply, and so is the stop that ends a chain early.'],
  defines: [],
  apply: (game) => withRule(game, chainCapture()),
};

export const blindCaptures: HouseRule = {
  id: 'blind-captures',
  names: { en: 'Blind captures', zhHant: ['暗吃'], zhHans: ['暗吃'] },
  summary: 'A piece may attack a face-down one, and takes it if it turns out that it may.',
  rulings: ['A failed attack leaves the same position as a flip, but is a move of its own.'],
  defines: [],
  apply: (game) => withRule(game, blindCapture()),
};

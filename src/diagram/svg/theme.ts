// The colours of a picture: wood for a screen, or black and white for print.

export interface Theme {
  readonly isMonochrome: boolean;
  readonly background: string;
  readonly frame: string;
  /** Lines and labels. */
  readonly ink: string;
  readonly lightSquare: string;
  readonly darkSquare: string;
  readonly water: string;
  /** Sea lines, and a river between squares. */
  readonly deepWater: string;
  readonly mountain: string;
  readonly lastMove: string;
  readonly check: string;
}

export const WOODEN: Theme = {
  isMonochrome: false,
  background: 'url(#bianqi-wood)',
  frame: '#8a5a2b',
  ink: '#5b3a1a',
  lightSquare: '#f6e3b8',
  darkSquare: '#b58552',
  water: '#a9cfe0',
  deepWater: '#1f6aa5',
  mountain: '#3f6b35',
  lastMove: '#1b7fd1',
  check: '#f0261d',
};

export const MONOCHROME: Theme = {
  isMonochrome: true,
  background: '#fff',
  frame: 'none',
  ink: '#000',
  lightSquare: '#fff',
  darkSquare: '#ccc',
  water: '#e6e6e6',
  deepWater: '#000',
  mountain: '#000',
  lastMove: '#000',
  check: '#000',
};

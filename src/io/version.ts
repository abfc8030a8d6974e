export const NAME = 'bianqi';
/** The same as in package.json, which a single executable does not have. */
export const VERSION = '0.1.0';

import { VERSION } from '../io/version.js';

export const NAME = 'bianqi';

/** How UCI and UCCI introduce the engine. */
export const ID_LINES = [`id name ${NAME} ${VERSION}`, `id author the ${NAME} authors`];

// The further games that are listed to XBoard. They are named here so that the handshake need not define them all.

const list = (text: string): readonly string[] => text.trim().split(/\s+/);

/** XBoard has these itself, under the same names and with the same letters. */
export const KNOWN_FURTHER = list(`
  3check asean atomic capablanca caparandom crazyhouse fischerandom gothic grand janus knightmate losers makruk
  nocastle shatranj shogi spartan suicide`);

/** XBoard learns these from the engine. */
export const DESCRIBED_FURTHER = list(`
  5check ai-wok almost amazon armageddon breakthrough chaturanga chigorin clobber clobber10 codrus dragon extinction
  fairy fox-and-hounds gardner georgian grasshopper hoppelpoppel horde janggihouse jesonmor kinglet kingofthehill
  legan losalamos makpong misere newzealand nightrider paradigm pawnback pawnsideways perfect pocketknight raazuvaa
  racingkings shatar sortofalmost threekings torpedo xiangqihouse`);

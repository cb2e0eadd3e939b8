/** The Oric's stored form of a line: each keyword is one byte, and all else stays as it was typed. */
import type { Bytes, Mark } from '#engine/program/line-store.ts';

const FIRST_TOKEN = 0x80;

/** In the order of their bytes, from #80. */
const ATMOS_WORDS: readonly string[] = `
  END EDIT STORE RECALL TRON TROFF POP PLOT PULL LORES DOKE REPEAT UNTIL FOR LLIST LPRINT
  NEXT DATA INPUT DIM CLS READ LET GOTO RUN IF RESTORE GOSUB RETURN REM HIMEM GRAB
  RELEASE TEXT HIRES SHOOT EXPLODE ZAP PING SOUND MUSIC PLAY CURSET CURMOV DRAW CIRCLE PATTERN FILL
  CHAR PAPER INK STOP ON WAIT CLOAD CSAVE DEF POKE PRINT CONT LIST CLEAR GET CALL
  ! NEW TAB( TO FN SPC( @ AUTO ELSE THEN NOT STEP + - * /
  ^ AND OR > = < SGN INT ABS USR FRE POS HEX$ & SQR RND
  LN EXP COS SIN TAN ATN PEEK DEEK LOG LEN STR$ VAL ASC CHR$ PI TRUE
  FALSE KEY$ SCRN POINT LEFT$ RIGHT$ MID$`
  .trim()
  .split(/\s+/);

const ORIC1_WORDS: readonly string[] = ['END', 'EDIT', 'INVERSE', 'NORMAL', ...ATMOS_WORDS.slice(4), 'GO'];

const QUOTED = '"[^"]*"?';

export class TokenTable {
  private readonly pattern: RegExp;

  constructor(private readonly words: readonly string[]) {
    // The first keyword in the table wins, even inside a name: SCORE holds OR.
    const keywords = words.map((word) => word.replace(/[$(+*^]/, '\\$&')).join('|');
    this.pattern = new RegExp(`${QUOTED}|(REM)(.*)|(DATA)((?:${QUOTED}|[^:"])*)|(${keywords}|\\?)|.`, 'gis');
  }

  wordOf(token: string): string | undefined {
    const index = token.charCodeAt(0) - FIRST_TOKEN;
    return index >= 0 ? this.words.at(index) : undefined;
  }

  tokenOf(word: string): Bytes {
    return String.fromCharCode(FIRST_TOKEN + this.words.indexOf(word === '?' ? 'PRINT' : word));
  }

  /** Unlike the ROM, takes lower case and tabs outside strings, REM and DATA, as files have them. */
  tokenise(text: Bytes, mark?: Mark): Bytes {
    let stored = '';
    const { pattern } = this;
    pattern.lastIndex = 0;
    // `matchAll` would copy this large pattern for every line.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const [piece] = match;
      const word = (match[1] ?? match[3] ?? match[5]) as string | undefined;
      if (word) mark?.(stored.length + 1, match.index + word.length);
      if (word) stored += this.tokenOf(word.toUpperCase()) + piece.slice(word.length);
      else stored += piece >= 'a' && piece <= 'z' ? piece.toUpperCase() : piece === '\t' ? ' ' : piece;
    }
    return stored;
  }

  detokenise(tokens: Bytes, mark?: Mark): Bytes {
    let growth = 0;
    return tokens.replace(/[\x80-\xff]/g, (token, offset: number) => {
      const word = this.wordOf(token) ?? token;
      growth += word.length - 1;
      mark?.(offset + 1, offset + 1 + growth);
      return word;
    });
  }
}

export const ORIC_1_TOKENS = new TokenTable(ORIC1_WORDS);
export const ATMOS_TOKENS = new TokenTable(ATMOS_WORDS);

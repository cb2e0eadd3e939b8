/** The reserved words of GW-BASIC 3.23, and the bytes that stand for them in a stored line. */
import type { Bytes } from '#engine/program/line-store.ts';

/** Each list counts up from #81, after its prefix. `_` marks a byte with no word. */
const WORDS_BY_PREFIX: Readonly<Record<Bytes, string>> = {
  '': `END FOR NEXT DATA INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM
    STOP PRINT CLEAR LIST NEW ON WAIT DEF POKE CONT _ _ OUT LPRINT LLIST _
    WIDTH ELSE TRON TROFF SWAP ERASE EDIT ERROR RESUME DELETE AUTO RENUM DEFSTR DEFINT DEFSNG DEFDBL
    LINE WHILE WEND CALL _ _ _ WRITE OPTION RANDOMIZE OPEN CLOSE LOAD MERGE SAVE COLOR
    CLS MOTOR BSAVE BLOAD SOUND BEEP PSET PRESET SCREEN KEY LOCATE _ TO THEN TAB( STEP
    USR FN SPC( NOT ERL ERR STRING$ USING INSTR ' VARPTR CSRLIN POINT OFF INKEY$ _
    _ _ _ _ _ _ > = < + - * / ^ AND OR
    XOR EQV IMP MOD \\`,
  '\xfd': 'CVI CVS CVD MKI$ MKS$ MKD$ _ _ _ _ EXTERR',
  '\xfe': `FILES FIELD SYSTEM NAME LSET RSET KILL PUT GET RESET COMMON CHAIN DATE$ TIME$ PAINT
    COM CIRCLE DRAW PLAY TIMER ERDEV IOCTL CHDIR MKDIR RMDIR SHELL ENVIRON VIEW WINDOW PMAP PALETTE
    LCOPY CALLS _ _ NOISE PCOPY TERM LOCK UNLOCK`,
  '\xff': `LEFT$ RIGHT$ MID$ SGN INT ABS SQR RND SIN LOG EXP COS TAN ATN FRE
    INP POS LEN STR$ VAL ASC CHR$ PEEK SPACE$ OCT$ HEX$ LPOS CINT CSNG CDBL FIX
    PEN STICK STRIG EOF LOC LOF`,
};

const FIRST_TOKEN = 0x81;

/** ELSE and ' hide a colon, so that they end the statement before them. WHILE hides a plus sign. */
const LONG_FORMS: Readonly<Record<string, Bytes>> = { ELSE: ':\xa1', "'": ':\x8f\xd9', WHILE: '\xb1\xe9' };
const LONGEST_FORM = 3;

export interface StoredWord {
  readonly word: string;
  readonly length: number;
}

export class TokenTable {
  private readonly tokens = new Map<string, Bytes>();
  private readonly words = new Map<Bytes, string>();

  /** @param absent Words that this version does not reserve. */
  constructor(absent: readonly string[]) {
    for (const [prefix, list] of Object.entries(WORDS_BY_PREFIX)) {
      for (const [index, word] of list.split(/\s+/).entries()) {
        if (word !== '_' && !absent.includes(word)) this.add(word, prefix + String.fromCharCode(FIRST_TOKEN + index));
      }
    }
    for (const [word, form] of Object.entries(LONG_FORMS)) this.add(word, form);
  }

  tokenOf(word: string): Bytes | undefined {
    return this.tokens.get(word);
  }

  wordAt(line: Bytes, offset: number): StoredWord | undefined {
    for (let length = Math.min(LONGEST_FORM, line.length - offset); length > 0; length--) {
      const word = this.words.get(line.slice(offset, offset + length));
      if (word) return { word, length };
    }
    return undefined;
  }

  private add(word: string, token: Bytes): void {
    this.tokens.set(word, token);
    this.words.set(token, word);
  }
}

export const GW_TOKENS = new TokenTable(['NOISE', 'TERM']);
export const TANDY_TOKENS = new TokenTable([]);

/** Sedoric, the Oric's disk system, added its statements by catching the ROM's errors. */
import type { BasicError } from '../../core/errors.ts';
import type { Place } from '../../core/places.ts';
import type { OricBasic } from './basic.ts';

const WORDS = `
  ACCENT APPEND AZERTY BACKUP BOX BUILD CHANGE CHKSUM CLOSE COPY CREATEW CRESEC DEL DESTROY DIR DKEY DNAME DSYS
  DTRACK ERR ESAVE EXT FIELD FRSEC HCUR INIST INIT INSTR JUMP KEY LCUR LDIR LINE LINPUT LOAD LSET LTYPE LUSING MERGE
  MOVE NUM OLD OPEN OUT PMAP PROT PUT QUIT QWERTY RANDOM REN RESET RESUME REWIND RSET SAVE SEARCH SEEK SMAP STATUS STRUN
  SWAP SYS TAKE TKEN TYPE UNPROT UNTKEN USER USING VISUHIRES VUSER WIDTH WINDOW`
  .trim()
  .split(/\s+/);
const ASSIGNMENT = /^[A-Z\d ]*[$%]? *(?:\(.*\) *)?=/;

export const DISK_SYSTEM = 'a disk system (Sedoric)';

function textAt({ places, program }: OricBasic, place: Place): string {
  const { offset = 0, end = 0 } = places.statementAt(place) ?? {};
  return program.detokenise(places.lineOf(place)?.tokens.slice(offset, end) ?? '').trim();
}

/** Whether a statement reads as one of Sedoric's, with or without its `!`. */
export function isDiskStatement(basic: OricBasic, place: Place): boolean {
  const text = textAt(basic, place).replace(/^! */, '');
  if (ASSIGNMENT.test(text)) return false;
  return /^(?:RESTORE *\w|PR *(?:SET|OFF))/.test(text) || WORDS.some((word) => text.startsWith(word));
}

/** Whether the statement that has just failed is one of Sedoric's. */
export function needsDiskSystem(basic: OricBasic, reason: BasicError['reason']): boolean {
  if (textAt(basic, basic.place).startsWith('!')) return reason === 'illegalQuantity';
  return reason === 'syntax' && isDiskStatement(basic, basic.place);
}

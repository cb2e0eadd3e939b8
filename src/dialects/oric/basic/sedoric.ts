/** Sedoric, the Oric's disk system, added its statements by catching the ROM's errors. */
import type { BasicError } from '#base/errors.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Place } from '#engine/program/places.ts';

const WORDS = `
  ACCENT APPEND AZERTY BACKUP BOX BUILD CHANGE CHKSUM CLOSE COPY CREATEW CRESEC DEL DESTROY DIR DKEY DNAME DSYS
  DTRACK ERR ESAVE EXT FIELD FRSEC HCUR INIST INIT INSTR JUMP KEY LCUR LDIR LINE LINPUT LOAD LSET LTYPE LUSING MERGE
  MOVE NUM OLD OPEN OUT PMAP PROT PUT QUIT QWERTY RANDOM REN RESET RESUME REWIND RSET SAVE SEARCH SEEK SMAP STATUS STRUN
  SWAP SYS TAKE TKEN TYPE UNPROT UNTKEN USER USING VISUHIRES VUSER WIDTH WINDOW`
  .trim()
  .split(/\s+/);
const ASSIGNMENT = /^[A-Z\d ]*[$%]? *(?:\(.*\) *)?=/;

export const DISK_SYSTEM = 'a disk system (Sedoric)';

const textAt = ({ places }: CoreParts, place: Place): string => places.textAt(place).trim();

/** Whether a statement reads as one of Sedoric's, with or without its `!`. */
export function isDiskStatement(basic: CoreParts, place: Place): boolean {
  const text = textAt(basic, place).replace(/^! */, '');
  if (ASSIGNMENT.test(text)) return false;
  return /^(?:RESTORE *\w|PR *(?:SET|OFF))/.test(text) || WORDS.some((word) => text.startsWith(word));
}

/** Whether the statement that has just failed is one of Sedoric's. */
export function needsDiskSystem(basic: CoreParts, reason: BasicError['reason']): boolean {
  if (textAt(basic, basic.runtime.place).startsWith('!')) return reason === 'illegalQuantity';
  return reason === 'syntax' && isDiskStatement(basic, basic.runtime.place);
}

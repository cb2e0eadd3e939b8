/** Sedoric's own errors, with the numbers that it leaves in EN. Only these can be trapped. */
import type { ErrorText } from '#base/errors.ts';

export const ERRORS = {
  fileNotFound: { code: 1, message: 'FILE NOT FOUND' },
  noSuchDrive: { code: 2, message: 'DRIVE NOT IN LINE' },
  badName: { code: 3, message: 'INVALID FILE NAME' },
  inputOutput: { code: 4, message: 'DISK I/O' },
  wildcard: { code: 6, message: 'WILDCARD(S) NOT ALLOWED' },
  fileExists: { code: 7, message: 'FILE ALREADY EXISTS' },
  diskFull: { code: 8, message: 'DISK FULL' },
  illegalQuantity: { code: 9, message: 'ILLEGAL QUANTITY' },
  wrongFileType: { code: 13, message: 'FILE TYPE MISMATCH' },
  notOpen: { code: 14, message: 'FILE NOT OPEN' },
  alreadyOpen: { code: 15, message: 'FILE ALREADY OPEN' },
  endOfFile: { code: 16, message: 'END OF FILE' },
  badRecord: { code: 17, message: 'BAD RECORD NUMBER' },
  fieldOverflow: { code: 18, message: 'FIELD OVERFLOW' },
  // The spelling is Sedoric's.
  unknownField: { code: 20, message: "UNKNOW'N FIELD NAME" },
} satisfies Record<string, ErrorText>;

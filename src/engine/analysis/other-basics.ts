/** The words of later BASICs, whose programs look like QBasic's and are often filed with them. */
const listed = (words: string): string => words.trim().split(/\s+/).join('|').replaceAll('$', '\\$');

const LATER_BASICS: Readonly<Record<string, string>> = {
  // Every keyword that QB64 added starts with an underscore.
  QB64: String.raw`_[A-Z][A-Z\d]+\$?|${listed('$CONSOLE $RESIZE $CHECKING $SCREENHIDE $NOPREFIX $EXEICON $COLOR')}`,
  FreeBASIC: listed(`
    SCREENRES SCREENLOCK SCREENUNLOCK SCREENSET SCREENCOPY SCREENSYNC SCREENINFO SCREENPTR IMAGECREATE IMAGEDESTROY
    MULTIKEY WINDOWTITLE ALLOCATE CALLOCATE DEALLOCATE UBYTE USHORT UINTEGER ULONG LONGINT
    ULONGINT ZSTRING NAMESPACE CONSTRUCTOR DESTRUCTOR SIZEOF RGBA #DEFINE #IFDEF #IFNDEF #INCLIB #LANG #MACRO`),
  PowerBASIC: listed(`
    INCR DECR ITERATE ISTRUE ISFALSE ASCIIZ DWORD PBMAIN MTIMER INSTAT EXTRACT$ REMOVE$ REPEAT$ PARSE$ USING$ PEEK$ POKE$
    PEEKI POKEI PEEKL POKEL STRSEG CODEPTR CODESEG $COMPILE $LINK $LIB $CPU $STACK $OPTIMIZE $INLINE $SEGMENT $FLOAT
    #COMPILE #REGISTER`),
};

const PATTERNS = Object.entries(LATER_BASICS).map(([title, words]) => ({ title, words: new RegExp(`^(?:${words})$`) }));

/** The later BASIC that has a word, which is in capitals. */
export const laterBasicWith = (word: string): string | undefined =>
  PATTERNS.find(({ words }) => words.test(word))?.title;

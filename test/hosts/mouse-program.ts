/** After a key, takes the mouse, and prints the buttons, column and row of each click, and each shot of the joystick. */
export const CLICKS = `TYPE Registers
  ax AS INTEGER
  bx AS INTEGER
  cx AS INTEGER
  dx AS INTEGER
  rest AS STRING * 8
END TYPE
DIM r AS Registers
PRINT "BEFORE": k$ = INPUT$(1)
r.ax = 1: CALL INTERRUPT(&H33, r, r): PRINT "READY"
DO
  r.ax = 3: CALL INTERRUPT(&H33, r, r)
  IF r.bx > held THEN PRINT "CLICK"; r.bx; r.cx \\ 8 + 1; r.dx \\ 8 + 1; "."
  IF STRIG(0) THEN PRINT "FIRE"; STICK(0); "."
  held = r.bx
LOOP UNTIL INKEY$ = "q"
`;

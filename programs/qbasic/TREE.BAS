' A cherry tree in blossom. Each branch is a smaller tree.
DECLARE SUB Branch (x, y, angle, length, depth%)
DECLARE SUB Blossom (x, y)
DECLARE FUNCTION Around (middle, spread)

CONST PI = 3.141593, GROUND = 450
CONST SKY = 0, BARK = 1, GRASS = 2, PINK = 3

SCREEN 12
FOR ink% = SKY TO PINK + 2
  READ red&, green&, blue&
  PALETTE ink%, red& + 256 * green& + 65536 * blue&
NEXT
DATA 4,7,18,  26,17,13,  7,20,13,  58,28,40,  63,42,50,  63,56,58

RANDOMIZE TIMER
DO
  CLS
  LINE (0, GROUND)-(639, 479), GRASS, BF
  Branch 320, GROUND, PI / 2, 95, 9
  FOR fallen% = 1 TO 120
    PSET (Around(320, 230), Around(GROUND + 12, 10)), PINK + INT(RND * 3)
  NEXT
  LOCATE 1, 1: PRINT "Space: another tree   Esc: stop";
LOOP UNTIL INPUT$(1) = CHR$(27)

FUNCTION Around (middle, spread)
  Around = middle + (RND - RND) * spread
END FUNCTION

SUB Blossom (x, y)
  FOR petal% = 1 TO 5
    CIRCLE (Around(x, 12), Around(y, 12)), 1, PINK + INT(RND * 3)
  NEXT
END SUB

SUB Branch (x, y, angle, length, depth%)
  tipX = x + length * COS(angle)
  tipY = y - length * SIN(angle)
  half = depth% * depth% / 14
  FOR side = -half TO half STEP .5
    LINE (x + side, y)-(tipX + side * .8, tipY), BARK
  NEXT
  IF depth% = 0 THEN Blossom tipX, tipY: EXIT SUB
  FOR turn% = -1 TO 1 STEP 2
    Branch tipX, tipY, angle + turn% * Around(.38, .3), length * Around(.77, .14), depth% - 1
  NEXT
END SUB

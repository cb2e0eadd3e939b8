' The Towers of Hanoi, solved before your eyes.
DECLARE SUB Solve (count%, source%, target%, spare%)
DECLARE SUB Carry (source%, target%)
DECLARE SUB Show (ring AS ANY, visible%)
DECLARE SUB Glide (ring AS ANY, row%, column%)
DEFINT A-Z

CONST RINGS = 6, FLOOR = 18, SKY = 8

TYPE Disc
  size AS INTEGER
  row AS INTEGER
  column AS INTEGER
END TYPE

DIM SHARED pile(1 TO 3, 1 TO RINGS) AS Disc, height(1 TO 3), moves

CLS
COLOR 15: LOCATE 4, 31: PRINT "THE TOWERS OF HANOI"
COLOR 6: LOCATE FLOOR + 1, 8: PRINT STRING$(65, 223)
FOR level = 1 TO RINGS
  pile(1, level).size = RINGS + 1 - level
  pile(1, level).row = FLOOR + 1 - level
  pile(1, level).column = 20
  Show pile(1, level), 1
NEXT
height(1) = RINGS
Solve RINGS, 1, 3, 2

SUB Carry (source, target)
  DIM ring AS Disc
  ring = pile(source, height(source))
  height(source) = height(source) - 1
  height(target) = height(target) + 1
  Glide ring, SKY, source * 20
  Glide ring, SKY, target * 20
  Glide ring, FLOOR + 1 - height(target), target * 20
  pile(target, height(target)) = ring
  moves = moves + 1
  SOUND 880 - 80 * ring.size, .5
  COLOR 7: LOCATE FLOOR + 3, 36: PRINT "Move"; moves
END SUB

SUB Glide (ring AS Disc, row, column)
  DO UNTIL ring.row = row AND ring.column = column
    Show ring, 0
    ring.row = ring.row + SGN(row - ring.row)
    ring.column = ring.column + 2 * SGN(column - ring.column)
    Show ring, 1
    WAIT &H3DA, 8, 8: WAIT &H3DA, 8
  LOOP
END SUB

SUB Show (ring AS Disc, visible)
  COLOR (8 + ring.size) * visible
  LOCATE ring.row, ring.column - ring.size - 1
  PRINT STRING$(2 * ring.size + 3, 219);
END SUB

SUB Solve (count, source, target, spare)
  IF count = 0 THEN EXIT SUB
  Solve count - 1, source, spare, target
  Carry source, target
  Solve count - 1, spare, target, source
END SUB

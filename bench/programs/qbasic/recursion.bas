' Recursion: Fibonacci's numbers as a FUNCTION, and the Towers of Hanoi as a SUB.
DECLARE FUNCTION Fibonacci& (k%)
DECLARE SUB Hanoi (discs%, source%, target%, spare%)
10 N=1
DIM SHARED moves AS LONG
FOR r& = 1 TO N
  moves = 0
  Hanoi 9, 1, 3, 2
  sum& = (sum& + Fibonacci&(15) + moves) MOD 99991
NEXT
PRINT sum&

FUNCTION Fibonacci& (k%)
  IF k% < 2 THEN
    Fibonacci& = k%
  ELSE
    Fibonacci& = Fibonacci&(k% - 1) + Fibonacci&(k% - 2)
  END IF
END FUNCTION

SUB Hanoi (discs%, source%, target%, spare%)
  IF discs% = 0 THEN EXIT SUB
  Hanoi discs% - 1, source%, spare%, target%
  moves = moves + target%
  Hanoi discs% - 1, spare%, target%, source%
END SUB

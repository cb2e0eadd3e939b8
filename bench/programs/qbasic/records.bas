10 N=1
' Arrays of TYPE: balls that bounce in a box.
TYPE Ball
  x AS SINGLE
  y AS SINGLE
  dx AS SINGLE
  dy AS SINGLE
  bounces AS INTEGER
END TYPE
DIM balls(1 TO 50) AS Ball
FOR i% = 1 TO 50
  balls(i%).x = i% * 6
  balls(i%).y = i% * 3
  balls(i%).dx = i% / 4
  balls(i%).dy = (51 - i%) / 8
NEXT
FOR r& = 1 TO N
  FOR frame% = 1 TO 20
    FOR i% = 1 TO 50
      balls(i%).x = balls(i%).x + balls(i%).dx
      balls(i%).y = balls(i%).y + balls(i%).dy
      IF balls(i%).x < 0 OR balls(i%).x > 319 THEN
        balls(i%).dx = -balls(i%).dx
        balls(i%).bounces = balls(i%).bounces + 1
      END IF
      IF balls(i%).y < 0 OR balls(i%).y > 199 THEN
        balls(i%).dy = -balls(i%).dy
        balls(i%).bounces = balls(i%).bounces + 1
      END IF
    NEXT
  NEXT
  FOR i% = 1 TO 50
    sum& = (sum& + balls(i%).bounces * i%) MOD 99991
    balls(i%).bounces = 0
  NEXT
NEXT
PRINT sum&

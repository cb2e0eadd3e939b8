' By-reference calls: SUBs that change their callers' variables and array elements.
DECLARE SUB Advance (seed&)
DECLARE SUB Order (low%, high%)
DECLARE SUB Add (sum&, value%, weight%)
10 N=1
DIM values%(1 TO 40)
seed& = 1
FOR r& = 1 TO N
  FOR i% = 1 TO 40
    Advance seed&
    values%(i%) = seed& MOD 1000
  NEXT
  FOR i% = 39 TO 1 STEP -1
    FOR j% = 1 TO i%
      Order values%(j%), values%(j% + 1)
    NEXT
  NEXT
  FOR i% = 1 TO 40
    Add sum&, values%(i%), i%
  NEXT
NEXT
PRINT sum&

SUB Advance (seed&)
  seed& = (seed& * 75 + 74) MOD 65537
END SUB

SUB Order (low%, high%)
  IF low% > high% THEN
    kept% = low%
    low% = high%
    high% = kept%
  END IF
END SUB

SUB Add (sum&, value%, weight%)
  sum& = (sum& + CLNG(value%) * weight%) MOD 99991
END SUB

10 ' JUMP - the golf tee puzzle, after an idea by Dennis Magee, Sr.
20 ' Jump a tee over its neighbour into an empty hole, and the neighbour
30 ' goes. Leave as few as you can.
40 '
50 ' For EGA or VGA. On a Tandy 1000, make line 90 read
60 '   KEY OFF:CLEAR,,,32768!:SCREEN 5:COLOR 7,0:CLS
70 '
80 ' ---- Set up ----
90 KEY OFF:SCREEN 7:COLOR 7,0:CLS
100 DEFINT A-Z:DIM TEE(4,4):WOOD=6:GRAIN=4:RED=12:YELLOW=14:WHITE=15
105 ' ---- A new game. TEE(row,place) is true where a tee stands ----
110 CLS:TEES=14:CHOSEN=0:RESTORE
120 ' The block: its dark side, then its face and a lit top edge
130 FOR I=0 TO 7
140   LINE (10,15+I)-(143,183+I),GRAIN:LINE -(176,183+I),GRAIN
150   LINE -(309,15+I),GRAIN
155 NEXT
160 LINE (10,12)-(309,12),WOOD:LINE -(309,15),WOOD:LINE -(176,183),WOOD
170 LINE -(143,183),WOOD:LINE -(10,15),WOOD:LINE -(10,12),WOOD
180 PAINT (160,100),WOOD:LINE (10,11)-(309,11),YELLOW
190 ' The name, in strokes
200 FOR I=1 TO 15:READ X,Y,W,H:X=8+4*X:Y=146+4*Y
210   LINE (X,Y)-(X+4*W-1,Y+4*H-1),YELLOW,BF
220 NEXT
230 ' The keys
240 FOR I=1 TO 4:READ X,K$,M$:LOCATE 25,X
250   IF I=1 THEN K$=CHR$(27)+CHR$(24)+CHR$(25)+CHR$(26)
260   COLOR WHITE:PRINT K$;:COLOR 7:PRINT " ";M$;
270 NEXT
280 ' Fifteen holes with grain between them, and a tee in all but one
290 FOR R=0 TO 4:FOR P=0 TO 4-R
300   TEE(R,P)=(R<>2 OR P<>1):GOSUB 3010
310   IF R+P<4 THEN G=Y+(R+P*5) MOD 7:LINE (X+18,G)-(X+29,G),GRAIN
320   IF P>0 THEN G=Y+11+P:LINE (X-34,G)-(X-22+2*R,G),GRAIN
330 NEXT:NEXT
340 ROW=0:PLACE=0:C=YELLOW:GOSUB 3310
350 GOSUB 3410:GOSUB 3510
360 K$=INKEY$:IF K$="" THEN 360 ' ---- The main loop ----
370 IF WARNED THEN GOSUB 3510
380 IF K$=CHR$(13) THEN GOSUB 1610
390 IF K$="N" OR K$="n" THEN 2310
400 IF K$=CHR$(27) THEN 2510
410 IF LEN(K$)=1 THEN 360 ELSE K$=RIGHT$(K$,1)
420 IF K$="H" AND ROW>0 THEN R=ROW-1:P=PLACE:GOSUB 1010 ' Up
430 IF K$="P" AND ROW<4 THEN R=ROW+1:P=PLACE:GOSUB 1010 ' Down
440 IF K$="K" AND PLACE>0 THEN R=ROW:P=PLACE-1:GOSUB 1010 ' Left
450 IF K$="M" AND PLACE<4-ROW THEN R=ROW:P=PLACE+1:GOSUB 1010 ' Right
460 GOTO 360
1000 ' ---- Move the arrow to row R, place P, or that row's last hole ----
1010 IF P>4-R THEN P=4-R
1020 C=WOOD:GOSUB 3310
1030 ROW=R:PLACE=P:C=YELLOW:GOSUB 3310
1040 RETURN
1600 ' ---- Enter: choose a tee, let it go, or jump ----
1610 IF CHOSEN THEN 1650
1620 IF NOT TEE(ROW,PLACE) THEN M$="there is no tee here":GOTO 1810
1630 CHOSEN=-1:FROMROW=ROW:FROMPLACE=PLACE
1640 R=ROW:P=PLACE:GOSUB 3010:GOTO 3510
1650 DR=ROW-FROMROW:DP=PLACE-FROMPLACE
1660 IF DR=0 AND DP=0 THEN CHOSEN=0:GOTO 1640
1670 IF TEE(ROW,PLACE) THEN M$="that hole is taken":GOTO 1810
1680 ' On a triangle, DR, DP and DR+DP are the steps across its three sides
1690 STRAIGHT=(DR=0 OR DP=0 OR DR+DP=0):FAR=(ABS(DR)+ABS(DP)+ABS(DR+DP))\2
1700 IF NOT STRAIGHT THEN M$="not in a straight line":GOTO 1810
1710 IF FAR<>2 THEN M$="jump exactly two holes":GOTO 1810
1720 R=FROMROW+DR\2:P=FROMPLACE+DP\2
1730 IF NOT TEE(R,P) THEN M$="no tee to jump over":GOTO 1810
1740 CHOSEN=0:TEE(R,P)=0:GOSUB 3010
1750 R=FROMROW:P=FROMPLACE:TEE(R,P)=0:GOSUB 3010
1760 R=ROW:P=PLACE:TEE(R,P)=-1:GOSUB 3010
1770 TEES=TEES-1:GOSUB 3410:GOTO 3510
1800 ' ---- Refuse a move, for the reason in M$ ----
1810 M$="Illegal move: "+M$:C=RED:WARNED=-1:GOTO 3610
2300 ' ---- The rating, for five seconds or until midnight ----
2310 M$="You're an ig-no-ra-moose!"
2320 IF TEES=3 THEN M$="You're just plain dumb."
2330 IF TEES=2 THEN M$="You're purty smart."
2340 IF TEES=1 THEN M$="You're a genius!"
2350 C=YELLOW:GOSUB 3610:SINCE!=TIMER
2360 WHILE TIMER>=SINCE! AND TIMER<SINCE!+5:WEND
2370 GOTO 110
2500 ' ---- Esc ----
2510 SCREEN 0:WIDTH 80:PRINT "Thanks for playing Jump.":END
3000 ' ---- Draw the hole at row R, place P, and leave X,Y at its centre ----
3010 X=64+24*R+48*P:Y=30+32*R
3020 IF CHOSEN AND R=FROMROW AND P=FROMPLACE THEN 3060
3030 LINE (X-16,Y-15)-(X+15,Y+8),WOOD,BF
3040 CIRCLE (X,Y+1),8,0,,,.6:PAINT (X,Y+1),0
3050 IF TEE(R,P) THEN 3110 ELSE RETURN
3060 LINE (X-16,Y-15)-(X+15,Y+8),RED,BF:LINE (X-12,Y-12)-(X+11,Y+4),0,BF
3100 ' The tee: cup, neck and stem, shaded on the right
3110 LINE (X-10,Y-11)-(X+9,Y-8),WHITE,BF:LINE (X+6,Y-11)-(X+9,Y-8),7,BF
3120 LINE (X-6,Y-7)-(X+5,Y-5),WHITE,BF:LINE (X+2,Y-7)-(X+5,Y-5),7,BF
3130 LINE (X-3,Y-4)-(X+2,Y+3),WHITE,BF:LINE (X+1,Y-4)-(X+2,Y+3),7,BF
3140 RETURN
3300 ' ---- Draw the arrow in colour C ----
3310 X=64+24*ROW+48*PLACE:Y=39+32*ROW
3320 FOR I=0 TO 3:LINE (X-3-3*I,Y+2*I)-(X+2+3*I,Y+2*I+1),C,BF:NEXT
3330 LINE (X-4,Y+8)-(X+3,Y+14),C,BF
3340 RETURN
3400 ' ---- Show the count ----
3410 LOCATE 21,27:COLOR 7:PRINT "Tees left:";:COLOR WHITE:PRINT TEES;
3420 RETURN
3500 ' ---- Say what to do next ----
3510 IF CHOSEN THEN M$="Now pick a hole to jump into" ELSE M$="Pick a tee"
3520 C=11:WARNED=0
3600 ' ---- Centre M$ on the top line, in colour C ----
3610 M$=SPACE$(20-LEN(M$)\2)+M$
3620 LOCATE 1,1:COLOR C:PRINT M$;SPACE$(39-LEN(M$));
3630 RETURN
4000 ' ---- The strokes of J, U, M and P: x, y, width, height ----
4010 DATA 3,0,1,8, 0,7,4,1, 0,5,1,3
4020 DATA 5,0,1,8, 5,7,4,1, 8,0,1,8
4030 DATA 10,0,1,8, 11,1,1,2, 12,2,1,3, 13,1,1,2, 14,0,1,8
4040 DATA 16,0,1,8, 16,0,4,1, 19,0,1,5, 16,4,4,1
4050 ' ---- The keys: column, key, what it does ----
4060 DATA 2,"","Move", 13,"Enter","Pick", 25,"N","New", 32,"Esc","Quit"

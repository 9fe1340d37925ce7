[M2]
#R Spread
#|@RULE Spread
#|@TABLE
#|n_states:3
#|neighborhood:vonNeumann
#|symmetries:permute
#|0,1,0,0,0,2
1 0 1 2 0
2 1 0 0 1

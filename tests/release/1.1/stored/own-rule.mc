[M2] (Life)
#R Spread
#G 1
#N Seedling
#C Its rule comes with it.
#|@RULE Spread
#|@TABLE
#|n_states:3
#|neighborhood:vonNeumann
#|symmetries:permute
#|0,1,0,0,0,2
#|2,0,0,0,0,1
#|2,1,0,0,0,1
1 2 2 1 1
1 2 0 1 2
2 0 0 1 2
3 0 0 3 0
4 0 0 4 0
5 0 0 5 0
6 0 0 6 0
1 0 0 0 2
2 0 0 0 8
3 0 0 0 9
4 0 0 0 10
5 0 0 0 11
6 0 0 0 12
1 2 2 0 0
1 2 0 0 0
2 14 15 0 0
3 16 0 0 0
4 17 0 0 0
5 18 0 0 0
6 19 0 0 0
7 13 7 0 20

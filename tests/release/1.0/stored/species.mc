[M2] (Life)
#R QuadLife
#G 7
#N Pair
#O A player
#C Three species in a row.
1 1 2 0 0
2 0 1 0 0
3 0 2 0 0
4 0 3 0 0
5 0 4 0 0
6 0 5 0 0
1 4 0 0 0
2 7 0 0 0
3 8 0 0 0
4 9 0 0 0
5 10 0 0 0
6 11 0 0 0
7 0 0 6 12

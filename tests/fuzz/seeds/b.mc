[M2]
#R QuadLife
1 0 1 0 4
2 1 0 0 1

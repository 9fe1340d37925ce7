! "demo" (cells 10)
1k8h@!
.O
2.O

OOO9.5O

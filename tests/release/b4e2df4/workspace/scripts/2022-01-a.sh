sum=100
while read -r weight; do sum=$((sum + weight)); done
echo "$sum"

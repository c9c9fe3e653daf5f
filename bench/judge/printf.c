/* The usual solution to HPUOJ 1723: walk an array, then printf each number. */
#include <stdio.h>
#include <string.h>

static int board[200][200];

int main(void) {
    int count, n;
    if (scanf("%d", &count) != 1) return 1;
    while (count-- > 0 && scanf("%d", &n) == 1) {
        memset(board, 0, sizeof board);
        for (int k = 1, row = 0, col = n / 2; k <= n * n; k++) {
            board[row][col] = k;
            int up = (row + n - 1) % n, right = (col + 1) % n;
            if (board[up][right]) {
                row = (row + 1) % n;
            } else {
                row = up;
                col = right;
            }
        }
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) printf("%8d", board[row][col]);
            putchar('\n');
        }
    }
    return 0;
}

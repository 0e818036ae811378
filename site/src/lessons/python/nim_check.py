from nim import best_take

for stones in range(1, 36):
    take = best_take(stones)
    assert 1 <= take <= min(3, stones)
    if stones % 4 != 1:
        assert (stones - take) % 4 == 1
print("All is well.")

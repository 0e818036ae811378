LEAST_STONES = 15
MOST_STONES = 35
MOST_TAKEN = 3


def ask_number(question, least, most):
    while True:
        text = input(f"{question} ({least}-{most}) ")
        try:
            number = int(text)
        except ValueError:
            print("That is not a whole number.")
            continue
        if least <= number <= most:
            return number
        print(f"It must be from {least} to {most}.")


def ask_stones():
    return ask_number("How many stones?", LEAST_STONES, MOST_STONES)


def ask_machine_starts():
    return ask_number("Who starts? 1 you, 2 me.", 1, 2) == 2


def human_move(stones):
    most = min(MOST_TAKEN, stones)
    return ask_number("How many do you take?", 1, most)


def best_take(stones):
    take = (stones - 1) % (MOST_TAKEN + 1)
    if take == 0:
        return 1  # no good move: play for time
    return take


def machine_move(stones):
    take = best_take(stones)
    print("I take", take)
    return take


def play():
    stones = ask_stones()
    machines_turn = ask_machine_starts()
    while stones > 0:
        print("Stones:", stones)
        if machines_turn:
            stones -= machine_move(stones)
        else:
            stones -= human_move(stones)
        machines_turn = not machines_turn
    # The other player took the last stone.
    print("I win!" if machines_turn else "You win!")


if __name__ == "__main__":
    play()

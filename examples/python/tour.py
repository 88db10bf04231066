# A tour of xorboard, in cells that Jupyter (through Jupytext), VS Code and Spyder open as a
# notebook. There, a result on a cell's last line draws itself. It also runs as a plain script.

# %% The classic game: which of the 25 buttons turn every light off?
import networkx as nx
import numpy as np
import pandas as pd

import xorboard as xb

classic = xb.solve((5, 5))
print(classic.total, "presses;", classic.count, "solutions")
classic

# %% A board of your own, with a hole in the middle and lights of three states.
board = np.ma.masked_equal([[1, 2, 0], [0, 9, 1], [2, 2, 1]], 9)
xb.solve(board, states=3)

# %% Where there is no solution, the answer is a proof: no press changes these lights' parity.
stuck = xb.solve("10000/00000/00000/00000/00000")
print(stuck.proof)
stuck

# %% Three levels that take exactly eight presses.
levels = xb.generate((5, 5), presses=8, number=3, seed=2)
levels[0]

# %% Lights on a graph. Answers come under the graph's own labels.
families = xb.solve(graph=nx.florentine_families_graph())
print(sorted(name for name, times in families.presses.items() if times))

# %% Which squares have the most solutions under the knight's rule?
table = pd.DataFrame(xb.survey(range(1, 101), rule="knight"))
print(table.nlargest(3, "nullity"))


# %% A coin game of your own: turn a coin, and perhaps one of the three before it.
def short_reach(n):
    return [[n]] + [[k, n] for k in range(max(0, n - 3), n)]


print(xb.coins.table(12, game=short_reach).values)
xb.coins.solve("HTTHHTH", game=short_reach)

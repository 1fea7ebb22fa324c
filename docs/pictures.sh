#!/bin/bash
# Remakes the manual's pictures with the `queens` on the path: bash docs/pictures.sh [FOLDER]
set -euo pipefail
cd "${1:-$(dirname "$0")/pictures}"

queens graph 8 --focus d3 -o focus.svg
queens draw 8 --place 'a1 e2 h3 f4 c5 g6 b7 d8' --plain -o solution.svg
queens graph 4 -o graph.svg
queens graph 5 --torus --focus b2 -o torus.svg
queens solve 8 --place 'b4 d5' --block 'a1 c3' -o completion.svg
queens list 8 --unique -o classes.svg
queens check 6 'a1 c2 e3 b4 d5 f6' -o attacks.svg || [ $? = 1 ]
queens count 8 --heatmap -o heat.svg
queens info 8 --only degrees -o degrees.svg
queens info 8 --only chromatic-number --threads 1 -o colours.svg
queens info 8 --only domination-number --threads 1 -o domination.svg
queens info 8 --piece knight --only hamiltonian -o tour.svg
queens draw 8 --place d4 -o reach.svg
queens draw 8 --place 'a1 c2 e3 b4 d5' --title 'No square of row 6 is free' -o stuck.svg
queens draw 8 --labels numbers -o numbers.svg
queens explain 4 --by columns --limit 8 --columns 5 -o steps.svg
queens explain 8 --steps 5,6,113 --number-columns -o chosen.svg
queens explain 4 --tree -o tree.svg
echo 'IheA@GUAo' | queens graph - --highlight '1 3 9 10' -o petersen.svg
printf 'Ann Bo\nAnn Cy\nAnn Di\nCy Di\nDi Ed\n' | queens solve - -o friends.svg
printf 'Ann Bo\nAnn Cy\nAnn Di\nCy Di\nDi Ed\n' | queens explain - --maximal --tree -o guests.svg
queens graph hex:4 --focus d4 -o hexagon.svg
queens list 4x4x4 --limit 1 -o cube.svg
queens puzzle 7 --stars 1 --seed 1 --limit 2 -o sheet.svg --answers /dev/null --quiet
printf 'art law\nlaw music\nmusic drama\ndrama French\nFrench art\n' | queens colour - --threads 1 -o timetable.svg

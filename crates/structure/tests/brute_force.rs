//! Every invariant against its definition, on small graphs.

use std::time::Duration;

use proptest::{prelude::*, test_runner::RngSeed};
use queens_engine::Control;
use queens_graph::{Board, Graph, Piece, Square};
use queens_structure::{Invariant, Structure, Value};

const FAR: usize = 1000;

struct Matrix(Vec<Vec<bool>>);

impl Matrix {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn subsets(&self) -> impl Iterator<Item = Vec<usize>> {
        (0..1u32 << self.count())
            .map(|set| (0..self.count()).filter(|v| set >> v & 1 == 1).collect())
    }

    fn all_pairs_are(&self, adjacent: bool, set: &[usize]) -> bool {
        set.iter().all(|&a| set.iter().all(|&b| a == b || self.0[a][b] == adjacent))
    }

    fn dominates(&self, set: &[usize]) -> bool {
        (0..self.count()).all(|v| set.iter().any(|&own| own == v || self.0[own][v]))
    }

    fn is_connected(&self, set: &[usize]) -> bool {
        let spread = |reached: Vec<usize>, _| {
            set.iter()
                .copied()
                .filter(|&v| reached.iter().any(|&own| own == v || self.0[own][v]))
                .collect()
        };
        set.iter().fold(set[..set.len().min(1)].to_vec(), spread).len() == set.len()
    }

    fn largest_matching(&self, free: &[usize]) -> usize {
        let [first, rest @ ..] = free else { return 0 };
        let with = |&mate: &usize| {
            1 + self.largest_matching(&Vec::from_iter(rest.iter().copied().filter(|&v| v != mate)))
        };
        rest.iter()
            .filter(|&&v| self.0[*first][v])
            .map(with)
            .fold(self.largest_matching(rest), usize::max)
    }

    fn distances(&self) -> Vec<Vec<usize>> {
        let all = 0..self.count();
        let direct = |a: usize, b: usize| {
            if a == b {
                0
            } else if self.0[a][b] {
                1
            } else {
                FAR
            }
        };
        let mut distances: Vec<Vec<_>> =
            all.clone().map(|a| all.clone().map(|b| direct(a, b)).collect()).collect();
        for (via, a, b) in all
            .map(|via| {
                (0..self.count().pow(2)).map(move |at| (via, at / self.count(), at % self.count()))
            })
            .flat_map(Vec::from_iter)
        {
            distances[a][b] = distances[a][b].min(distances[a][via] + distances[via][b]);
        }
        distances
    }

    /// Every sequence of `length` values below `limit` whose every prefix `fits`.
    fn sequences(
        length: usize,
        limit: usize,
        fits: &dyn Fn(&[usize], usize) -> bool,
    ) -> Vec<Vec<usize>> {
        (0..length).fold(vec![Vec::new()], |prefixes, _| {
            let longer = |prefix: &Vec<usize>| {
                Vec::from_iter(
                    (0..limit)
                        .filter(|&next| fits(prefix, next))
                        .map(|next| [&prefix[..], &[next]].concat()),
                )
            };
            prefixes.iter().flat_map(longer).collect()
        })
    }

    fn has_cycle(&self, length: usize) -> bool {
        let walks_on = |path: &[usize], next| {
            !path.contains(&next)
                && path.last().is_none_or(|&end| self.0[end][next] && path[0] < next)
        };
        length > 2
            && Self::sequences(length, self.count(), &walks_on)
                .iter()
                .any(|path| self.0[path[0]][path[length - 1]])
    }

    fn is_colourable(&self, colours: usize) -> bool {
        let differs = |given: &[usize], colour| {
            colour <= given.iter().max().map_or(0, |most| most + 1)
                && (0..given.len()).all(|v| given[v] != colour || !self.0[v][given.len()])
        };
        !Self::sequences(self.count(), colours, &differs).is_empty()
    }

    fn automorphisms(&self) -> Vec<Vec<usize>> {
        let keeps = |images: &[usize], image| {
            (0..images.len())
                .all(|v| images[v] != image && self.0[v][images.len()] == self.0[images[v]][image])
        };
        Self::sequences(self.count(), self.count(), &keeps)
    }

    fn expected(&self, invariant: Invariant) -> Option<String> {
        let (n, distances) = (self.count(), self.distances());
        let number = |number: Option<usize>| {
            number
                .filter(|&number| number < FAR)
                .map_or("infinite".to_owned(), |number| number.to_string())
        };
        let sizes = |test: &dyn Fn(&[usize]) -> bool| {
            Vec::from_iter(self.subsets().filter(|set| test(set)).map(|set| set.len()))
        };
        let (cliques, independent) = (
            sizes(&|set| self.all_pairs_are(true, set)),
            sizes(&|set| self.all_pairs_are(false, set)),
        );
        let eccentricities = distances.iter().map(|row| *row.iter().max().unwrap());
        let components =
            (0..n).filter(|&v| distances[v][..v].iter().all(|&distance| distance == FAR)).count();
        let occurrences = |sizes: &[usize], size| sizes.iter().filter(|&&own| own == size).count();
        Some(match invariant {
            Invariant::Vertices => n.to_string(),
            Invariant::Edges => occurrences(&cliques, 2).to_string(),
            Invariant::Components => components.to_string(),
            Invariant::Diameter => number(eccentricities.max().or(Some(0))),
            Invariant::Radius => number(eccentricities.min().or(Some(0))),
            Invariant::Girth => number((3..=n).find(|&length| self.has_cycle(length))),
            Invariant::Triangles => occurrences(&cliques, 3).to_string(),
            Invariant::MaximalCliques => sizes(&|set| {
                self.all_pairs_are(true, set)
                    && (0..n).all(|v| set.iter().any(|&own| !self.0[own][v]))
            })
            .len()
            .to_string(),
            Invariant::Bipartite => self.is_colourable(2).to_string(),
            Invariant::Eulerian => (components == 1
                && self.0.iter().all(|row| row.iter().filter(|&&edge| edge).count() % 2 == 0))
            .to_string(),
            Invariant::Hamiltonian => self.has_cycle(n).to_string(),
            Invariant::CliqueNumber => number(cliques.into_iter().max()),
            Invariant::IndependenceNumber => number(independent.into_iter().max()),
            Invariant::DominationNumber => {
                number(sizes(&|set| self.dominates(set)).into_iter().min())
            }
            Invariant::IndependentDominationNumber => number(
                sizes(&|set| self.dominates(set) && self.all_pairs_are(false, set))
                    .into_iter()
                    .min(),
            ),
            Invariant::ChromaticNumber => {
                number((0..=n).find(|&colours| self.is_colourable(colours)))
            }
            Invariant::IndependencePolynomial => Vec::from_iter(
                (0..=*independent.iter().max()?)
                    .map(|size| occurrences(&independent, size).to_string()),
            )
            .join(" "),
            Invariant::Automorphisms => self.automorphisms().len().to_string(),
            Invariant::Orbits => {
                let group = self.automorphisms();
                (0..n).filter(|&v| group.iter().all(|images| images[v] >= v)).count().to_string()
            }
            Invariant::ConnectedDominationNumber => number(
                sizes(&|set| self.dominates(set) && self.is_connected(set)).into_iter().min(),
            ),
            Invariant::UpperDominationNumber => {
                let is_needed =
                    |set: &[usize], at| !self.dominates(&[&set[..at], &set[at + 1..]].concat());
                number(
                    sizes(&|set| {
                        self.dominates(set) && (0..set.len()).all(|at| is_needed(set, at))
                    })
                    .into_iter()
                    .max(),
                )
            }
            Invariant::MatchingNumber => self.largest_matching(&Vec::from_iter(0..n)).to_string(),
            Invariant::Connectivity => {
                (n - sizes(&|rest| rest.len() < 2 || !self.is_connected(rest)).into_iter().max()?)
                    .to_string()
            }
            Invariant::WienerIndex => number(Some(distances.concat().iter().sum::<usize>() / 2)),
            Invariant::FourCycles => {
                let common =
                    |a: usize, b: usize| (0..n).filter(|&v| self.0[a][v] && self.0[b][v]).count();
                let pairs = (0..n).flat_map(|a| (0..a).map(move |b| common(a, b)));
                (pairs.map(|paths| paths * paths.saturating_sub(1)).sum::<usize>() / 4).to_string()
            }
            Invariant::CliquePolynomial => Vec::from_iter(
                (0..=*cliques.iter().max()?).map(|size| occurrences(&cliques, size).to_string()),
            )
            .join(" "),
            _ => return None,
        })
    }
}

fn check(graph: &Graph) {
    let vertices = 0..graph.vertex_count();
    let matrix = Matrix(
        vertices
            .clone()
            .map(|a| vertices.clone().map(|b| graph.edge(a, b).is_some()).collect())
            .collect(),
    );
    let structure = Structure::new(graph);
    for (invariant, expected) in Invariant::ALL
        .iter()
        .filter_map(|&invariant| Some((invariant, matrix.expected(invariant)?)))
    {
        assert_eq!(structure.find(invariant).value().to_string(), expected, "{invariant}");
    }
    // The sums of the eigenvalues' powers count the closed walks.
    let Value::Spectrum(spectrum) = structure.find(Invariant::Spectrum).value().clone() else {
        panic!("no spectrum")
    };
    // The characteristic polynomial is the product of x less each eigenvalue.
    let polynomial = structure.find(Invariant::CharacteristicPolynomial).value().to_string();
    let at_half =
        polynomial.rsplit(' ').fold(0.0, |sum, own| sum * 0.5 + own.parse::<f64>().unwrap());
    let product: f64 =
        spectrum.iter().map(|one| (0.5 - one.value()).powi(one.multiplicity() as i32)).product();
    assert!((at_half - product).abs() < 1e-6, "{polynomial}");
    // Its witness has been checked, and Euler's formula bounds the edges of a planar graph.
    let planar = structure.find(Invariant::Planar);
    assert_eq!(planar.witness().is_some(), *planar.value() == Value::Truth(false));
    assert!(
        planar.witness().is_some()
            || graph.edge_count() as usize <= (3 * graph.vertex_count()).max(7) - 6
    );
    let count = |invariant| structure.find(invariant).value().to_u64().unwrap() as f64;
    for (power, walks) in [
        count(Invariant::Vertices),
        0.0,
        2.0 * count(Invariant::Edges),
        6.0 * count(Invariant::Triangles),
    ]
    .into_iter()
    .enumerate()
    {
        let sum: f64 = spectrum
            .iter()
            .map(|one| one.value().powi(power as i32) * one.multiplicity() as f64)
            .sum();
        assert!((sum - walks).abs() < 1e-6, "power {power}: {sum} and {walks}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn on_random_graphs(n in 0..=8usize, density in 0.1..0.95, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let pairs = (0..n).flat_map(|b| (0..b).map(move |a| (a, b)));
        check(&Graph::from_edges(n, pairs.filter(|_| rng.f64() < density))?);
    }

    #[test]
    fn on_boards(
        (rows, columns) in prop::sample::select(vec![(1, 1), (1, 5), (2, 2), (2, 3), (4, 2), (2, 4)]),
        piece in prop::sample::select(vec!["queen", "rook", "king", "knight", "bishop"]),
        shape in 0..4usize,
    ) {
        let board = Board::new(rows, columns)?;
        let shapes = [
            board.clone().torus(),
            board.clone().cylinder(),
            board.clone().without([Square::new(0, 0)])?,
            board,
        ];
        check(&Graph::new(shapes[shape].clone(), piece.parse()?));
    }
}

#[test]
fn famous_graphs_that_need_the_exact_methods() {
    let value =
        |graph: &Graph, invariant| Structure::new(graph).find(invariant).value().to_string();
    let petersen = Graph::from_edges(
        10,
        (0..5).flat_map(|v| [(v, (v + 1) % 5), (v, v + 5), (v + 5, (v + 2) % 5 + 5)]),
    )
    .unwrap();
    assert_eq!(
        [Invariant::Hamiltonian, Invariant::Girth, Invariant::Automorphisms]
            .map(|name| value(&petersen, name)),
        ["false", "5", "120"]
    );
    assert_eq!(value(&petersen, Invariant::Spectrum), "-2 4\n1 5\n3 1");

    assert_eq!(
        [Invariant::Planar, Invariant::SpanningTrees].map(|name| value(&petersen, name)),
        ["false", "2000"]
    );

    // Cayley's formula, with a count that needs several primes.
    let complete = Graph::from_edges(100, []).unwrap().complement();
    assert_eq!(value(&complete, Invariant::SpanningTrees), format!("1{}", "00".repeat(98)));

    // Grötzsch's graph has no triangle and needs four colours.
    let edges = (0..5)
        .flat_map(|v| [(v, (v + 1) % 5), (v + 5, (v + 1) % 5), (v + 5, (v + 4) % 5), (v + 5, 10)]);
    assert_eq!(value(&Graph::from_edges(11, edges).unwrap(), Invariant::ChromaticNumber), "4");

    // Refinement cannot tell the vertices of a regular graph apart: a hexagon and two triangles.
    let rings = [(0, 6), (6, 3), (9, 3)].into_iter().flat_map(|(start, length)| {
        (0..length).map(move |at| (start + at, start + (at + 1) % length))
    });
    assert_eq!(
        value(&Graph::from_edges(12, rings).unwrap(), Invariant::Automorphisms),
        (12 * 6 * 6 * 2).to_string()
    );

    // Schwenk's theorem on closed knight's tours.
    for (rows, columns, has_tour) in
        [(3, 8, false), (3, 10, true), (4, 8, false), (5, 6, true), (7, 7, false), (8, 8, true)]
    {
        let knights = Graph::new(Board::new(rows, columns).unwrap(), Piece::knight());
        assert_eq!(
            value(&knights, Invariant::Hamiltonian),
            has_tour.to_string(),
            "{rows}x{columns}"
        );
    }
    assert_eq!(
        value(&Graph::from_edges(25, []).unwrap(), Invariant::Automorphisms),
        "15511210043330985984000000"
    );
}

#[test]
fn what_time_does_not_settle_is_a_true_range() {
    // The domination number is 21 (OEIS A075458), far past what a search can prove.
    let graph = Graph::queens(41).unwrap();
    let control = Control::new().time_limit(Duration::from_millis(500));
    let finding = Structure::new(&graph).control(&control).find(Invariant::DominationNumber);
    assert!(matches!(finding.value(), Value::Range(range) if range.contains(&21)), "{finding:?}");
    assert_eq!(
        Structure::new(&graph).control(&control).find(Invariant::IndependencePolynomial).value(),
        &Value::Stopped
    );
}

#[test]
fn an_eigenvalue_that_is_all_but_an_integer_is_not_taken_for_one() {
    // The two sides are joined by a triangular matrix of determinant 1, whose inverse grows exponentially.
    let joined = |at: usize| {
        [0, 1, 3].into_iter().filter_map(move |back| Some((at, 64 + at.checked_sub(back)?)))
    };
    let graph = Graph::from_edges(128, (0..64).flat_map(joined)).unwrap();
    let Value::Spectrum(spectrum) =
        Structure::new(&graph).find(Invariant::Spectrum).value().clone()
    else {
        panic!("no spectrum")
    };
    let nearly_zero = spectrum.iter().find(|own| own.value().abs() < 1e-9).unwrap();
    assert_eq!((nearly_zero.integer(), nearly_zero.multiplicity()), (None, 2));
}

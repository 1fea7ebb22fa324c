// The items of release ebcda0a, one a line. Never change or remove a line.

const _: usize = graph::Board::MAX_SIDE;
function!(fn graph::Board::new(rows: usize, columns: usize) -> Result<graph::Board, graph::Error>);
function!(fn graph::Board::cylinder(this: graph::Board) -> graph::Board);
function!(fn graph::Board::torus(this: graph::Board) -> graph::Board);
function!(fn graph::Board::without(this: graph::Board, squares: impl IntoIterator<Item = graph::Square>) -> Result<graph::Board, graph::Error>);
function!(fn graph::Board::rows(this: &graph::Board) -> usize);
function!(fn graph::Board::columns(this: &graph::Board) -> usize);
function!(fn graph::Board::wraps_sideways(this: &graph::Board) -> bool);
function!(fn graph::Board::wraps_upward(this: &graph::Board) -> bool);
function!(fn graph::Board::square_count(this: &graph::Board) -> usize);
function!(['s] fn graph::Board::removed(this: &'s graph::Board) -> graph::Removed<'s>);
function!(fn graph::Board::vertex(this: &graph::Board, square: graph::Square) -> Result<usize, graph::Error>);
function!(fn graph::Board::square(this: &graph::Board, vertex: usize) -> graph::Square);
implements!(type graph::Board: Clone + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type graph::Board: FromStr<Err = graph::Error>);

implements!(['a] type graph::Degrees<'a>: Debug + ExactSizeIterator + FusedIterator + Send + Sync + Unpin);
implements!(['a] type graph::Degrees<'a>: Iterator<Item = usize>);

function!(fn graph::Edge::source(this: graph::Edge) -> usize);
function!(fn graph::Edge::target(this: graph::Edge) -> usize);
function!(fn graph::Edge::kinds(this: graph::Edge) -> graph::EdgeKinds);
implements!(type graph::Edge: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type graph::Edge: visit::EdgeRef<NodeId = usize, EdgeId = (usize, usize), Weight = graph::EdgeKinds>);

const _: graph::EdgeKind = graph::EdgeKind::Row;
const _: graph::EdgeKind = graph::EdgeKind::Column;
const _: graph::EdgeKind = graph::EdgeKind::Diagonal;
const _: graph::EdgeKind = graph::EdgeKind::CounterDiagonal;
const _: graph::EdgeKind = graph::EdgeKind::Leap;
function!(const fn graph::EdgeKind::name(this: graph::EdgeKind) -> &'static str);
implements!(type graph::EdgeKind: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type graph::EdgeKind: FromStr<Err = graph::Error>);
implements!(type graph::EdgeKinds: From<graph::EdgeKind>);
implements!(type graph::EdgeKinds: FromIterator<graph::EdgeKind>);
implements!([K: Into<graph::EdgeKinds>] type graph::EdgeKind: BitOr<K, Output = graph::EdgeKinds>);

function!(const fn graph::EdgeKinds::contains(this: graph::EdgeKinds, kind: graph::EdgeKind) -> bool);
function!(const fn graph::EdgeKinds::is_empty(this: graph::EdgeKinds) -> bool);
function!(fn graph::EdgeKinds::iter(this: graph::EdgeKinds) -> graph::Kinds);
implements!(type graph::EdgeKinds: Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type graph::EdgeKinds: IntoIterator<Item = graph::EdgeKind, IntoIter = graph::Kinds>);
implements!(type graph::EdgeKinds: From<graph::EdgeKind>);
implements!(type graph::EdgeKinds: FromIterator<graph::EdgeKind>);
implements!(type graph::EdgeKinds: FromStr<Err = graph::Error>);
implements!([K: Into<graph::EdgeKinds>] type graph::EdgeKinds: BitOr<K, Output = graph::EdgeKinds>);

implements!(['a] type graph::Edges<'a>: Clone + Debug + FusedIterator + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(['a] type graph::Edges<'a>: Iterator<Item = graph::Edge>);

implements!(['a] type graph::EdgesAt<'a>: Clone + Debug + FusedIterator + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(['a] type graph::EdgesAt<'a>: Iterator<Item = graph::Edge>);

variant!(graph::Error, BadSize { text: String });
variant!(graph::Error, BoardTooLarge { text: String });
variant!(graph::Error, BadSquare { text: String });
variant!(graph::Error, OffBoard { square: graph::Square, rows: usize, columns: usize });
variant!(graph::Error, RemovedSquare { square: graph::Square });
variant!(graph::Error, NoSuchNumber { number: String, vertex_count: usize });
variant!(graph::Error, NoSuchName { name: String });
variant!(graph::Error, Repeated { name: String });
variant!(graph::Error, WrongNameCount { name_count: usize, vertex_count: usize });
variant!(graph::Error, BadPiece { text: String });
variant!(graph::Error, BadLeap { across: usize, up: usize });
variant!(graph::Error, BadEdgeKind { text: String });
variant!(graph::Error, TooManyVertices { vertex_count: usize, limit: usize, job: &'static str });
implements!(type graph::Error: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type graph::Error: error::Error);

const _: usize = graph::Graph::MAX_STORED_VERTICES;
function!(fn graph::Graph::new(board: graph::Board, piece: graph::Piece) -> graph::Graph);
function!(fn graph::Graph::queens(n: usize) -> Result<graph::Graph, graph::Error>);
function!(fn graph::Graph::from_edges(vertex_count: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Result<graph::Graph, graph::Error>);
function!(fn graph::Graph::from_named_edges(names: impl IntoIterator<Item = impl Into<String>>, edges: impl IntoIterator<Item = (usize, usize)>) -> Result<graph::Graph, graph::Error>);
function!([G] fn graph::Graph::from_petgraph(graph: G) -> Result<graph::Graph, graph::Error>; where G: visit::IntoNodeIdentifiers + visit::IntoEdgeReferences, G::NodeId: Eq + Hash);
function!(fn graph::Graph::to_ungraph(this: &graph::Graph) -> Result<petgraph::graph::UnGraph<String, graph::EdgeKinds>, graph::Error>);
function!(fn graph::Graph::complement(this: graph::Graph) -> graph::Graph);
function!(fn graph::Graph::named(this: graph::Graph, names: impl IntoIterator<Item = impl Into<String>>) -> Result<graph::Graph, graph::Error>);
function!(fn graph::Graph::numbered(this: graph::Graph) -> graph::Graph);
function!(fn graph::Graph::is_complement(this: &graph::Graph) -> bool);
function!(['s] fn graph::Graph::board(this: &'s graph::Graph) -> Option<&'s graph::Board>);
function!(['s] fn graph::Graph::piece(this: &'s graph::Graph) -> Option<&'s graph::Piece>);
function!(fn graph::Graph::vertex_count(this: &graph::Graph) -> usize);
function!(fn graph::Graph::edge_count(this: &graph::Graph) -> u128);
function!(fn graph::Graph::edge(this: &graph::Graph, a: usize, b: usize) -> Option<graph::EdgeKinds>);
function!(['s] fn graph::Graph::edges(this: &'s graph::Graph) -> graph::Edges<'s>);
function!(['s] fn graph::Graph::edges_at(this: &'s graph::Graph, vertex: usize) -> graph::EdgesAt<'s>);
function!(['s] fn graph::Graph::neighbours(this: &'s graph::Graph, vertex: usize) -> graph::Neighbours<'s>);
function!(['s] fn graph::Graph::degrees(this: &'s graph::Graph) -> graph::Degrees<'s>);
function!(fn graph::Graph::name(this: &graph::Graph, vertex: usize) -> String);
function!(fn graph::Graph::vertex(this: &graph::Graph, name: &str) -> Result<usize, graph::Error>);
function!(fn graph::Graph::symmetries(this: &graph::Graph) -> Vec<graph::Symmetry>);
function!(fn graph::Graph::image(this: &graph::Graph, symmetry: graph::Symmetry, vertex: usize) -> usize);
function!(fn graph::Graph::images(this: &graph::Graph, symmetries: &[graph::Symmetry], set: &[usize]) -> Vec<Vec<usize>>);
implements!(type graph::Graph: Clone + Debug + Display + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type graph::Graph: visit::GraphBase<NodeId = usize, EdgeId = (usize, usize)>);
implements!(type graph::Graph: visit::Data<NodeWeight = (), EdgeWeight = graph::EdgeKinds>);
implements!(type graph::Graph: visit::GraphProp<EdgeType = petgraph::Undirected>);
implements!(type graph::Graph: visit::NodeCount);
implements!(type graph::Graph: visit::EdgeCount);
implements!(type graph::Graph: visit::NodeIndexable);
implements!(type graph::Graph: visit::NodeCompactIndexable);
implements!(type graph::Graph: visit::Visitable<Map = <petgraph::graph::UnGraph<(), ()> as visit::Visitable>::Map>);
implements!(type graph::Graph: visit::GetAdjacencyMatrix<AdjMatrix = ()>);
implements!(['a] type &'a graph::Graph: visit::IntoNodeIdentifiers<NodeIdentifiers = Range<usize>>);
implements!(['a] type &'a graph::Graph: visit::IntoNodeReferences<NodeRef = (usize, ()), NodeReferences = Zip<Range<usize>, Repeat<()>>>);
implements!(['a] type &'a graph::Graph: visit::IntoNeighbors<Neighbors = graph::Neighbours<'a>>);
implements!(['a] type &'a graph::Graph: visit::IntoNeighborsDirected<NeighborsDirected = graph::Neighbours<'a>>);
implements!(['a] type &'a graph::Graph: visit::IntoEdgeReferences<EdgeRef = graph::Edge, EdgeReferences = graph::Edges<'a>>);
implements!(['a] type &'a graph::Graph: visit::IntoEdges<Edges = graph::EdgesAt<'a>>);
implements!(['a] type &'a graph::Graph: visit::IntoEdgesDirected<EdgesDirected = graph::EdgesAt<'a>>);

implements!(type graph::Kinds: Clone + Debug + FusedIterator + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type graph::Kinds: Iterator<Item = graph::EdgeKind>);

implements!(['a] type graph::Neighbours<'a>: Clone + Debug + FusedIterator + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(['a] type graph::Neighbours<'a>: Iterator<Item = usize>);

const _: usize = graph::Piece::MAX_LEAP;
function!(fn graph::Piece::queen() -> graph::Piece);
function!(fn graph::Piece::king() -> graph::Piece);
function!(fn graph::Piece::rook() -> graph::Piece);
function!(fn graph::Piece::bishop() -> graph::Piece);
function!(fn graph::Piece::knight() -> graph::Piece);
function!(fn graph::Piece::amazon() -> graph::Piece);
function!(fn graph::Piece::nightrider() -> graph::Piece);
function!(fn graph::Piece::leaper(across: usize, up: usize) -> Result<graph::Piece, graph::Error>);
function!(fn graph::Piece::rider(across: usize, up: usize) -> Result<graph::Piece, graph::Error>);
function!(fn graph::Piece::only(this: graph::Piece, kinds: impl Into<graph::EdgeKinds>) -> graph::Piece);
function!(fn graph::Piece::kinds(this: &graph::Piece) -> graph::EdgeKinds);
function!(fn graph::Piece::includes(this: &graph::Piece, other: &graph::Piece) -> bool);
implements!(type graph::Piece: Clone + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type graph::Piece: BitOr<Output = graph::Piece>);
implements!(type graph::Piece: FromStr<Err = graph::Error>);

function!(['a] fn graph::Placement::new(graph: &'a graph::Graph, vertices: &'a [usize]) -> Result<graph::Placement<'a>, graph::Error>);
function!(['a] fn graph::Placement::contains(this: &graph::Placement<'a>, vertex: usize) -> bool);
function!(['a] fn graph::Placement::is_independent(this: &graph::Placement<'a>) -> bool);
function!(['a] fn graph::Placement::is_maximal(this: &graph::Placement<'a>) -> Result<bool, graph::Error>);
function!(['a] fn graph::Placement::is_dominating(this: &graph::Placement<'a>) -> Result<bool, graph::Error>);
function!(['a] fn graph::Placement::attacks(this: &graph::Placement<'a>, limit: usize) -> Vec<graph::Edge>);
function!(['a] fn graph::Placement::undominated(this: &graph::Placement<'a>) -> Result<Vec<usize>, graph::Error>);
implements!(['a] type graph::Placement<'a>: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

implements!(['a] type graph::Removed<'a>: Clone + Debug + ExactSizeIterator + FusedIterator + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(['a] type graph::Removed<'a>: Iterator<Item = graph::Square>);

function!(const fn graph::Square::new(row: usize, column: usize) -> graph::Square);
function!(const fn graph::Square::row(this: graph::Square) -> usize);
function!(const fn graph::Square::column(this: graph::Square) -> usize);
function!(const fn graph::Square::is_dark(this: graph::Square) -> bool);
function!(fn graph::Square::column_name(this: graph::Square) -> String);
implements!(type graph::Square: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type graph::Square: FromStr<Err = graph::Error>);

const _: graph::Symmetry = graph::Symmetry::IDENTITY;
const _: graph::Symmetry = graph::Symmetry::HALF_TURN;
const _: graph::Symmetry = graph::Symmetry::QUARTER_TURN;
function!(fn graph::Symmetry::apply(this: graph::Symmetry, board: &graph::Board, square: graph::Square) -> graph::Square);
implements!(type graph::Symmetry: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

const _: usize = independent::Control::MAX_THREADS;
function!(fn independent::Control::new() -> independent::Control);
function!(fn independent::Control::threads(this: independent::Control, threads: usize) -> independent::Control);
function!(fn independent::Control::time_limit(this: independent::Control, limit: Duration) -> independent::Control);
function!(fn independent::Control::cancel(this: &independent::Control) -> ());
function!(fn independent::Control::check(this: &independent::Control) -> Result<(), independent::Stop>);
function!(fn independent::Control::progress(this: &independent::Control) -> f64);
function!(fn independent::Control::nodes(this: &independent::Control) -> u64);
function!(fn independent::Control::engine(this: &independent::Control) -> Option<String>);
implements!(type independent::Control: Clone + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(fn independent::Count::to_u64(this: &independent::Count) -> Option<u64>);
function!(fn independent::Count::to_u128(this: &independent::Count) -> Option<u128>);
function!(fn independent::Count::from_u128(count: u128) -> independent::Count);
implements!(type independent::Count: Clone + Debug + Default + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Sum + Sync + Unpin + UnwindSafe);
implements!(type independent::Count: From<u64>);
implements!(type independent::Count: PartialEq<u64>);
implements!(['a] type independent::Count: AddAssign<&'a independent::Count>);
implements!(type independent::Count: Add<Output = independent::Count>);
implements!(type independent::Count: Mul<Output = independent::Count>);
implements!(type independent::Count: FromStr<Err = independent::Error>);
implements!(['a] type &'a independent::Count: Mul<Output = independent::Count>);

variant!(independent::Error, Stopped { reason: independent::Stop, at_least: independent::Count });
const _: fn(graph::Error) -> independent::Error = independent::Error::Graph;
variant!(independent::Error, PlacedAttack { first: String, second: String, kinds: graph::EdgeKinds });
variant!(independent::Error, PlacedAndBlocked { name: String });
variant!(independent::Error, NotASymmetry { turn: independent::Turn, graph: String });
variant!(independent::Error, BadCount { text: String });
variant!(independent::Error, BadShard { text: String });
variant!(independent::Error, Checkpoint { path: PathBuf, cause: String });
variant!(independent::Error, LimitedCount {});
implements!(type independent::Error: Debug + Display + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type independent::Error: error::Error);
implements!(type independent::Error: From<graph::Error>);
implements!(type independent::Error: From<independent::Stop>);

const _: fn(graph::Edge) -> independent::Flaw = independent::Flaw::Attack;
variant!(independent::Flaw, WrongSize { size: usize, wanted: usize });
const _: fn(usize) -> independent::Flaw = independent::Flaw::Missing;
const _: fn(usize) -> independent::Flaw = independent::Flaw::Blocked;
const _: fn(usize) -> independent::Flaw = independent::Flaw::Undominated;
const _: fn(independent::Turn) -> independent::Flaw = independent::Flaw::Asymmetric;
function!(fn independent::Flaw::describe(this: independent::Flaw, graph: &graph::Graph) -> String);
implements!(type independent::Flaw: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

const _: fn(usize) -> independent::Question = independent::Question::Size;
const _: independent::Question = independent::Question::Maximum;
const _: independent::Question = independent::Question::Maximal;
const _: fn(usize) -> independent::Question = independent::Question::MaximalOfSize;
const _: independent::Question = independent::Question::All;
const _: independent::Question = independent::Question::Dominating;
function!(fn independent::Question::default_for(graph: &graph::Graph) -> independent::Question);
implements!(type independent::Question: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(['a] fn independent::Search::check(this: &independent::Search<'a>, set: &[usize]) -> Result<Vec<independent::Flaw>, independent::Error>);
const _: usize = independent::Search::MAX_VERTICES;
function!(['g] fn independent::Search::new(graph: &'g graph::Graph) -> independent::Search<'g>);
function!(['g] fn independent::Search::question(this: independent::Search<'g>, question: independent::Question) -> independent::Search<'g>);
function!(['g] fn independent::Search::place(this: independent::Search<'g>, vertices: impl IntoIterator<Item = usize>) -> independent::Search<'g>);
function!(['g] fn independent::Search::block(this: independent::Search<'g>, vertices: impl IntoIterator<Item = usize>) -> independent::Search<'g>);
function!(['g] fn independent::Search::symmetric(this: independent::Search<'g>, turn: independent::Turn) -> independent::Search<'g>);
function!(['g] fn independent::Search::unique(this: independent::Search<'g>) -> independent::Search<'g>);
function!(['g] fn independent::Search::limit(this: independent::Search<'g>, sets: u64) -> independent::Search<'g>);
function!(['g] fn independent::Search::control(this: independent::Search<'g>, control: &independent::Control) -> independent::Search<'g>);
function!(['g] fn independent::Search::checkpoint(this: independent::Search<'g>, path: impl Into<PathBuf>) -> independent::Search<'g>);
function!(['g] fn independent::Search::count(this: &independent::Search<'g>) -> Result<independent::Count, independent::Error>);
function!(['g] fn independent::Search::count_by_size(this: &independent::Search<'g>) -> Result<independent::SizeCounts, independent::Error>);
function!(['g] fn independent::Search::count_shard(this: &independent::Search<'g>, shard: independent::Shard) -> Result<independent::Record, independent::Error>);
function!(['g] fn independent::Search::first(this: &independent::Search<'g>) -> Result<Option<Vec<usize>>, independent::Error>);
function!(['g, B] fn independent::Search::for_each(this: &independent::Search<'g>, visit: impl FnMut(&[usize]) -> ControlFlow<B>) -> Result<ControlFlow<B>, independent::Error>);
function!(['g] fn independent::Search::iter(this: &independent::Search<'g>) -> Result<independent::Sets, independent::Error>);
function!(['g] fn independent::Search::to_vec(this: &independent::Search<'g>) -> Result<Vec<Vec<usize>>, independent::Error>);
function!(['g] fn independent::Search::symmetries(this: &independent::Search<'g>) -> Result<Vec<graph::Symmetry>, independent::Error>);
implements!(['a] type independent::Search<'a>: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

implements!(type independent::Sets: Debug + FusedIterator + Send + Sync + Unpin);
implements!(type independent::Sets: Iterator<Item = Result<Vec<usize>, independent::Error>>);

function!(fn independent::SizeCounts::get(this: &independent::SizeCounts, size: usize) -> independent::Count);
function!(['s] fn independent::SizeCounts::iter(this: &'s independent::SizeCounts) -> independent::Sizes<'s>);
function!(fn independent::SizeCounts::total(this: &independent::SizeCounts) -> independent::Count);
implements!(type independent::SizeCounts: Clone + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(['a] type &'a independent::SizeCounts: IntoIterator<Item = (usize, &'a independent::Count), IntoIter = independent::Sizes<'a>>);

implements!(['a] type independent::Sizes<'a>: Clone + Debug + DoubleEndedIterator + ExactSizeIterator + FusedIterator + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(['a] type independent::Sizes<'a>: Iterator<Item = (usize, &'a independent::Count)>);

const _: independent::Stop = independent::Stop::TimeLimit;
const _: independent::Stop = independent::Stop::Cancelled;
implements!(type independent::Stop: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type independent::Stop: error::Error);
implements!(type independent::Error: From<independent::Stop>);

const _: independent::Turn = independent::Turn::Half;
const _: independent::Turn = independent::Turn::Quarter;
implements!(type independent::Turn: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type graph::Symmetry: From<independent::Turn>);

const _: fn(independent::Error) -> puzzle::Error = puzzle::Error::Search;
variant!(puzzle::Error, Unsuitable { method: puzzle::Method, cause: String });
variant!(puzzle::Error, NoLadder {});
variant!(puzzle::Error, BadMethod { text: String });
variant!(puzzle::Error, NoModel { cause: String });
const _: fn(io::Error) -> puzzle::Error = puzzle::Error::Io;
variant!(puzzle::Error, Rejected { method: puzzle::Method, flaw: String });
implements!(type puzzle::Error: Debug + Display + Send + Sync + Unpin);
implements!(type puzzle::Error: error::Error);
implements!(type puzzle::Error: From<independent::Error>);
implements!(type puzzle::Error: From<io::Error>);
implements!(type puzzle::Error: From<graph::Error>);
implements!(type puzzle::Error: From<independent::Stop>);

const _: puzzle::Fate = puzzle::Fate::Open;
const _: puzzle::Fate = puzzle::Fate::DeadEnd;
const _: puzzle::Fate = puzzle::Fate::Cut;
const _: puzzle::Fate = puzzle::Fate::Solution;
implements!(type puzzle::Fate: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(fn puzzle::Ladder::new(search: &independent::Search<'_>) -> Result<puzzle::Ladder, puzzle::Error>);
function!(['s] fn puzzle::Ladder::rungs(this: &'s puzzle::Ladder) -> &'s [(puzzle::Rung, Option<independent::Count>)]);
function!(['s] fn puzzle::Ladder::size(this: &'s puzzle::Ladder, rung: puzzle::Rung) -> Option<&'s independent::Count>);
implements!(type puzzle::Ladder: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

const _: puzzle::Method = puzzle::Method::Auto;
const _: puzzle::Method = puzzle::Method::BronKerbosch;
const _: puzzle::Method = puzzle::Method::Backtrack;
const _: puzzle::Method = puzzle::Method::Propagate;
const _: puzzle::Method = puzzle::Method::Permutations;
const _: puzzle::Method = puzzle::Method::Construct;
const _: puzzle::Method = puzzle::Method::LocalSearch;
const _: puzzle::Method = puzzle::Method::Sat;
const _: &[puzzle::Method] = puzzle::Method::ALL;
function!(const fn puzzle::Method::name(this: puzzle::Method) -> &'static str);
implements!(type puzzle::Method: Clone + Copy + Debug + Default + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type puzzle::Method: FromStr<Err = puzzle::Error>);

const _: puzzle::ModelFormat = puzzle::ModelFormat::Cnf;
const _: puzzle::ModelFormat = puzzle::ModelFormat::MiniZinc;
implements!(type puzzle::ModelFormat: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

const _: usize = puzzle::PermutationProduct::MAX_QUEENS;
function!(fn puzzle::PermutationProduct::new(graph: &graph::Graph, set: &[usize]) -> Option<puzzle::PermutationProduct>);
function!(['s] fn puzzle::PermutationProduct::value(this: &'s puzzle::PermutationProduct) -> &'s independent::Count);
implements!(type puzzle::PermutationProduct: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

const _: puzzle::Rung = puzzle::Rung::OrderedPlacements;
const _: puzzle::Rung = puzzle::Rung::OneALine;
const _: puzzle::Rung = puzzle::Rung::Permutations;
const _: puzzle::Rung = puzzle::Rung::BacktrackingNodes;
const _: puzzle::Rung = puzzle::Rung::PropagationNodes;
const _: puzzle::Rung = puzzle::Rung::BronKerboschNodes;
const _: puzzle::Rung = puzzle::Rung::Solutions;
const _: puzzle::Rung = puzzle::Rung::Classes;
function!(const fn puzzle::Rung::name(this: puzzle::Rung) -> &'static str);
implements!(type puzzle::Rung: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(['g] fn puzzle::Solver::new(search: independent::Search<'g>) -> puzzle::Solver<'g>);
function!(['g] fn puzzle::Solver::method(this: puzzle::Solver<'g>, method: puzzle::Method) -> puzzle::Solver<'g>);
function!(['g] fn puzzle::Solver::seed(this: puzzle::Solver<'g>, seed: u64) -> puzzle::Solver<'g>);
function!(['g] fn puzzle::Solver::count(this: &puzzle::Solver<'g>) -> Result<independent::Count, puzzle::Error>);
function!(['g] fn puzzle::Solver::count_by_size(this: &puzzle::Solver<'g>) -> Result<independent::SizeCounts, puzzle::Error>);
function!(['g] fn puzzle::Solver::count_by_vertex(this: &puzzle::Solver<'g>) -> Result<Vec<u64>, puzzle::Error>);
function!(['g] fn puzzle::Solver::count_shard(this: &puzzle::Solver<'g>, shard: independent::Shard) -> Result<independent::Record, puzzle::Error>);
function!(['g] fn puzzle::Solver::first(this: &puzzle::Solver<'g>) -> Result<Option<Vec<usize>>, puzzle::Error>);
function!(['g, B] fn puzzle::Solver::for_each(this: &puzzle::Solver<'g>, visit: impl FnMut(&[usize]) -> ControlFlow<B>) -> Result<ControlFlow<B>, puzzle::Error>);
implements!(['a] type puzzle::Solver<'a>: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(fn puzzle::Step::depth(this: &puzzle::Step) -> usize);
function!(fn puzzle::Step::fate(this: &puzzle::Step) -> puzzle::Fate);
function!(['s] fn puzzle::Step::queens(this: &'s puzzle::Step) -> &'s [usize]);
function!(['s] fn puzzle::Step::struck(this: &'s puzzle::Step) -> &'s [usize]);
implements!(type puzzle::Step: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(['a] fn puzzle::Trace::to_json(this: &puzzle::Trace<'a>) -> String);
function!(['a] fn puzzle::Trace::to_dot(this: &puzzle::Trace<'a>) -> String);
const _: usize = puzzle::Trace::MAX_STEPS;
function!(['g] fn puzzle::Trace::new(search: &independent::Search<'g>, method: puzzle::Method, limit: usize) -> Result<puzzle::Trace<'g>, puzzle::Error>);
function!(['g, 's] fn puzzle::Trace::steps(this: &'s puzzle::Trace<'g>) -> &'s [puzzle::Step]);
function!(['g, 's] fn puzzle::Trace::nodes_by_level(this: &'s puzzle::Trace<'g>) -> Option<&'s [u64]>);
function!(['g] fn puzzle::Trace::solutions(this: &puzzle::Trace<'g>) -> Option<u64>);
implements!(['a] type puzzle::Trace<'a>: Clone + Debug + Display + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(fn puzzle::write_model(search: &independent::Search<'_>, format: puzzle::ModelFormat, out: impl Write) -> Result<(), puzzle::Error>);

function!(fn structure::Eigenvalue::value(this: structure::Eigenvalue) -> f64);
function!(fn structure::Eigenvalue::multiplicity(this: structure::Eigenvalue) -> usize);
function!(fn structure::Eigenvalue::integer(this: structure::Eigenvalue) -> Option<i64>);
implements!(type structure::Eigenvalue: Clone + Copy + Debug + Display + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(['s] fn structure::Finding::value(this: &'s structure::Finding) -> &'s structure::Value);
function!(['s] fn structure::Finding::witness(this: &'s structure::Finding) -> Option<&'s structure::Witness>);
function!(['s] fn structure::Finding::evidence(this: &'s structure::Finding) -> &'s str);
implements!(type structure::Finding: Clone + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

const _: structure::Invariant = structure::Invariant::Vertices;
const _: structure::Invariant = structure::Invariant::Edges;
const _: structure::Invariant = structure::Invariant::Degrees;
const _: structure::Invariant = structure::Invariant::Density;
const _: structure::Invariant = structure::Invariant::Components;
const _: structure::Invariant = structure::Invariant::Diameter;
const _: structure::Invariant = structure::Invariant::Radius;
const _: structure::Invariant = structure::Invariant::Girth;
const _: structure::Invariant = structure::Invariant::Triangles;
const _: structure::Invariant = structure::Invariant::MaximalCliques;
const _: structure::Invariant = structure::Invariant::Bipartite;
const _: structure::Invariant = structure::Invariant::Eulerian;
const _: structure::Invariant = structure::Invariant::Hamiltonian;
const _: structure::Invariant = structure::Invariant::CliqueNumber;
const _: structure::Invariant = structure::Invariant::IndependenceNumber;
const _: structure::Invariant = structure::Invariant::DominationNumber;
const _: structure::Invariant = structure::Invariant::IndependentDominationNumber;
const _: structure::Invariant = structure::Invariant::ChromaticNumber;
const _: structure::Invariant = structure::Invariant::IndependencePolynomial;
const _: structure::Invariant = structure::Invariant::Spectrum;
const _: structure::Invariant = structure::Invariant::Automorphisms;
const _: structure::Invariant = structure::Invariant::Orbits;
const _: &[structure::Invariant] = structure::Invariant::ALL;
function!(const fn structure::Invariant::name(this: structure::Invariant) -> &'static str);
implements!(type structure::Invariant: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type structure::Invariant: FromStr<Err = structure::UnknownInvariant>);

function!(['a] fn structure::Report::to_json(this: &structure::Report<'a>) -> String);
function!(['a, 's] fn structure::Report::get(this: &'s structure::Report<'a>, invariant: structure::Invariant) -> Option<&'s structure::Finding>);
function!(['a, 's] fn structure::Report::findings(this: &'s structure::Report<'a>) -> &'s [(structure::Invariant, structure::Finding)]);
implements!(['a] type structure::Report<'a>: Clone + Debug + Display + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(['g] fn structure::Structure::new(graph: &'g graph::Graph) -> structure::Structure<'g>);
function!(['g] fn structure::Structure::control(this: structure::Structure<'g>, control: &independent::Control) -> structure::Structure<'g>);
function!(['g] fn structure::Structure::find(this: &structure::Structure<'g>, invariant: structure::Invariant) -> structure::Finding);
function!(['g] fn structure::Structure::report_of(this: &structure::Structure<'g>, invariants: impl IntoIterator<Item = structure::Invariant>) -> structure::Report<'g>);
function!(['g] fn structure::Structure::report(this: &structure::Structure<'g>) -> structure::Report<'g>);
implements!(['a] type structure::Structure<'a>: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

implements!(type structure::UnknownInvariant: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type structure::UnknownInvariant: error::Error);

const _: fn(independent::Count) -> structure::Value = structure::Value::Number;
const _: fn(RangeInclusive<usize>) -> structure::Value = structure::Value::Range;
const _: structure::Value = structure::Value::Infinite;
const _: fn(bool) -> structure::Value = structure::Value::Truth;
const _: fn(f64) -> structure::Value = structure::Value::Real;
const _: fn(Vec<(usize, usize)>) -> structure::Value = structure::Value::Degrees;
const _: fn(Vec<independent::Count>) -> structure::Value = structure::Value::Polynomial;
const _: fn(Vec<structure::Eigenvalue>) -> structure::Value = structure::Value::Spectrum;
const _: structure::Value = structure::Value::Stopped;
const _: structure::Value = structure::Value::TooLarge;
function!(fn structure::Value::to_u64(this: &structure::Value) -> Option<u64>);
function!(fn structure::Value::is_settled(this: &structure::Value) -> bool);
implements!(type structure::Value: Clone + Debug + Display + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

const _: fn(Vec<usize>) -> structure::Witness = structure::Witness::Set;
const _: fn(Vec<usize>) -> structure::Witness = structure::Witness::Classes;
const _: fn(Vec<usize>) -> structure::Witness = structure::Witness::Cycle;
implements!(type structure::Witness: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(fn import::Error::line(this: &import::Error) -> Option<usize>);
function!(['s] fn import::Error::as_io(this: &'s import::Error) -> Option<&'s io::Error>);
function!(fn import::Error::named(this: import::Error, name: impl Display) -> import::Error);
implements!(type import::Error: Debug + Display + Send + Sync + Unpin);
implements!(type import::Error: From<io::Error>);
implements!(type import::Error: From<graph::Error>);
implements!(type import::Error: error::Error);

function!(['s] fn import::Input::graph(this: &'s import::Input) -> &'s graph::Graph);
function!(fn import::Input::into_graph(this: import::Input) -> graph::Graph);
function!(['s] fn import::Input::placed(this: &'s import::Input) -> &'s [usize]);
function!(['s] fn import::Input::warnings(this: &'s import::Input) -> &'s [String]);
implements!(type import::Input: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

const _: import::InputFormat = import::InputFormat::Dimacs;
const _: import::InputFormat = import::InputFormat::Graph6;
const _: import::InputFormat = import::InputFormat::GraphMl;
const _: import::InputFormat = import::InputFormat::Dot;
const _: import::InputFormat = import::InputFormat::Edges;
const _: import::InputFormat = import::InputFormat::Board;
const _: import::InputFormat = import::InputFormat::Param;
implements!(type import::InputFormat: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

const _: usize = import::MAX_BYTES;

const _: usize = import::MAX_EDGES;

const _: usize = import::MAX_NESTING;

function!(['g] fn import::PlacementReader::new(graph: &'g graph::Graph) -> import::PlacementReader<'g>);
function!(['g] fn import::PlacementReader::vertex_numbers(this: import::PlacementReader<'g>) -> import::PlacementReader<'g>);
function!(['g] fn import::PlacementReader::read(this: import::PlacementReader<'g>, source: impl Read) -> Result<import::Reading, import::Error>);
implements!(['a] type import::PlacementReader<'a>: Clone + Copy + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(fn import::Reader::open(path: impl AsRef<Path>) -> Result<import::Reader<File>, import::Error>);
function!([R: Read] fn import::Reader::new(source: R) -> import::Reader<R>);
function!([R: Read] fn import::Reader::named(this: import::Reader<R>, name: impl Display) -> import::Reader<R>);
function!([R: Read] fn import::Reader::format(this: import::Reader<R>, format: import::InputFormat) -> import::Reader<R>);
function!([R: Read] fn import::Reader::only(this: import::Reader<R>) -> Result<import::Input, import::Error>);
implements!([R: Read] type import::Reader<R>: FusedIterator);
implements!([R: Read] type import::Reader<R>: Iterator<Item = Result<import::Input, import::Error>>);
implements!([R] type import::Reader<R>: Debug);

function!(['s] fn import::Reading::vertices(this: &'s import::Reading) -> &'s [usize]);
function!(['s] fn import::Reading::notes(this: &'s import::Reading) -> &'s [String]);
implements!(type import::Reading: Clone + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(fn import::parse_vertices(graph: &graph::Graph, list: &str) -> Result<Vec<usize>, import::Error>);

function!(fn import::read(source: impl Read) -> Result<import::Input, import::Error>);

function!(fn import::read_file(path: impl AsRef<Path>) -> Result<import::Input, import::Error>);

function!(['g] fn export::Diagram::new(graph: &'g graph::Graph) -> export::Diagram<'g>);
function!(['g] fn export::Diagram::pieces(this: export::Diagram<'g>, vertices: impl IntoIterator<Item = usize>) -> export::Diagram<'g>);
function!(['g] fn export::Diagram::placed(this: export::Diagram<'g>, vertices: impl IntoIterator<Item = usize>) -> export::Diagram<'g>);
function!(['g] fn export::Diagram::blocked(this: export::Diagram<'g>, vertices: impl IntoIterator<Item = usize>) -> export::Diagram<'g>);
function!(['g] fn export::Diagram::attacks(this: export::Diagram<'g>, edges: impl IntoIterator<Item = graph::Edge>) -> export::Diagram<'g>);
function!(['g] fn export::Diagram::cycle(this: export::Diagram<'g>, vertices: impl IntoIterator<Item = usize>) -> export::Diagram<'g>);
function!(['g] fn export::Diagram::classes(this: export::Diagram<'g>, classes: impl IntoIterator<Item = usize>) -> export::Diagram<'g>);
function!(['g] fn export::Diagram::heat(this: export::Diagram<'g>, counts: impl IntoIterator<Item = u64>) -> export::Diagram<'g>);
function!(['g] fn export::Diagram::caption(this: export::Diagram<'g>, caption: impl Into<String>) -> export::Diagram<'g>);
function!(['g] fn export::Diagram::picture(this: &export::Diagram<'g>) -> Result<export::Picture, export::Error>);
implements!(['a] type export::Diagram<'a>: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(['g] fn export::Drawing::new(graph: &'g graph::Graph) -> export::Drawing<'g>);
function!(['g] fn export::Drawing::focus(this: export::Drawing<'g>, vertex: usize) -> export::Drawing<'g>);
function!(['g] fn export::Drawing::highlight(this: export::Drawing<'g>, vertices: impl IntoIterator<Item = usize>) -> export::Drawing<'g>);
function!(['g] fn export::Drawing::write_dot(this: &export::Drawing<'g>, out: impl Write) -> Result<(), export::Error>);
function!(['a] fn export::Drawing::picture(this: &export::Drawing<'a>) -> Result<export::Picture, export::Error>);
implements!(['a] type export::Drawing<'a>: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

const _: fn(io::Error) -> export::Error = export::Error::Io;
const _: fn(graph::Error) -> export::Error = export::Error::Graph;
variant!(export::Error, NeedsBoard { format: &'static str });
variant!(export::Error, SharedRow { first: String, second: String });
variant!(export::Error, TooMuchToDraw { limit: usize, of: &'static str });
variant!(export::Error, UnwritableName { name: String, format: &'static str });
implements!(type export::Error: Debug + Display + Send + Sync + Unpin);
implements!(type export::Error: error::Error);
implements!(type export::Error: From<io::Error>);
implements!(type export::Error: From<graph::Error>);

const _: export::GraphFormat = export::GraphFormat::Dot;
const _: export::GraphFormat = export::GraphFormat::Dimacs;
const _: export::GraphFormat = export::GraphFormat::Graph6;
const _: export::GraphFormat = export::GraphFormat::Sparse6;
const _: export::GraphFormat = export::GraphFormat::GraphMl;
const _: export::GraphFormat = export::GraphFormat::Edges;
implements!(type export::GraphFormat: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(fn export::Picture::write_png(this: &export::Picture, out: impl Write) -> Result<(), export::Error>);
const _: usize = export::Picture::MAX_GALLERY;
function!(fn export::Picture::gallery(title: &str, diagrams: &[export::Diagram<'_>]) -> Result<export::Picture, export::Error>);
function!(fn export::Picture::write_svg(this: &export::Picture, out: impl Write) -> Result<(), export::Error>);
implements!(type export::Picture: Clone + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

const _: export::SetFormat = export::SetFormat::Names;
const _: export::SetFormat = export::SetFormat::Numbers;
const _: export::SetFormat = export::SetFormat::Permutation;
const _: export::SetFormat = export::SetFormat::Board;
const _: export::SetFormat = export::SetFormat::ColouredBoard;
const _: export::SetFormat = export::SetFormat::Fen;
const _: export::SetFormat = export::SetFormat::Json;
function!(fn export::SetFormat::show(this: export::SetFormat, graph: &graph::Graph, set: &[usize]) -> Result<String, export::Error>);
implements!(type export::SetFormat: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);

function!(['g, W: Write] fn export::SetWriter::new(graph: &'g graph::Graph, format: export::SetFormat, out: W) -> Result<export::SetWriter<'g, W>, export::Error>);
function!(['g, W: Write] fn export::SetWriter::blocked(this: export::SetWriter<'g, W>, vertices: impl IntoIterator<Item = usize>) -> export::SetWriter<'g, W>);
function!(['g, W: Write] fn export::SetWriter::write(this: &mut export::SetWriter<'g, W>, set: &[usize]) -> Result<(), export::Error>);
function!(['g, W: Write] fn export::SetWriter::write_class(this: &mut export::SetWriter<'g, W>, set: &[usize], class_size: usize) -> Result<(), export::Error>);
function!(['g, W: Write] fn export::SetWriter::flush(this: &mut export::SetWriter<'g, W>) -> Result<(), export::Error>);
function!(['g, W: Write] fn export::SetWriter::finish(this: export::SetWriter<'g, W>) -> Result<(), export::Error>);
implements!(['a, W: Write] type export::SetWriter<'a, W>: Debug);

function!(fn export::write_graph(graph: &graph::Graph, format: export::GraphFormat, out: impl Write) -> Result<(), export::Error>);

implements!(type independent::MergeError: Clone + Debug + Display + Eq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type independent::MergeError: error::Error);

function!(fn independent::Record::shard(this: &independent::Record) -> independent::Shard);
function!([N: Display] fn independent::Record::merge(records: impl IntoIterator<Item = (N, independent::Record)>) -> Result<independent::SizeCounts, independent::MergeError>);
implements!(type independent::Record: Clone + Debug + Display + Eq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type independent::Record: FromStr<Err = independent::MergeError>);

const _: usize = independent::Shard::MAX_TOTAL;
function!(fn independent::Shard::new(index: usize, total: usize) -> Result<independent::Shard, independent::Error>);
function!(fn independent::Shard::index(this: independent::Shard) -> usize);
function!(fn independent::Shard::total(this: independent::Shard) -> usize);
implements!(type independent::Shard: Copy + Debug + Display + Eq + Hash + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(type independent::Shard: FromStr<Err = independent::Error>);

implements!(['a] type export::SetWriter<'a, File>: Send + Sync);
implements!(type import::Reader<File>: Send + Sync);

use queens_graph::Graph;
use queens_independent::Search;

/// Random constraints, which the first `symmetries` of the board preserve if they can.
pub fn constrained(
    graph: &Graph,
    placed: usize,
    blocked: usize,
    symmetries: usize,
    seed: u64,
) -> Search<'_> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let group = graph.symmetries();
    let mut draw = |count: usize| -> Vec<usize> {
        let vertices: Vec<_> = (0..count.min(graph.vertex_count()))
            .map(|_| rng.usize(..graph.vertex_count()))
            .collect();
        graph.images(&group[..symmetries.min(group.len())], &vertices).concat()
    };
    let (blocked, mut queens) = (draw(blocked), Vec::new());
    for vertex in draw(placed) {
        if !blocked.contains(&vertex)
            && queens.iter().all(|&queen| queen != vertex && graph.edge(queen, vertex).is_none())
        {
            queens.push(vertex);
        }
    }
    Search::new(graph).place(queens).block(blocked)
}

/// The same edges between renumbered vertices, without a board.
pub fn shuffled(graph: &Graph, seed: u64) -> Graph {
    let mut new = Vec::from_iter(0..graph.vertex_count());
    fastrand::Rng::with_seed(seed).shuffle(&mut new);
    let edges = graph.edges().map(|edge| (new[edge.source()], new[edge.target()]));
    Graph::from_edges(new.len(), edges).unwrap()
}

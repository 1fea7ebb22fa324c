//! A trace for other programs.

use dot_writer::{Attributes, DotWriter};
use queens_graph::dot_label;
use queens_lines::textbook::Fate;
use serde_json::{Value, json};

use super::{Milestone, Step, Trace};

impl Trace<'_> {
    /// The steps and the summary, as one JSON object.
    pub fn to_json(&self) -> String {
        let names =
            |set: &[usize]| Value::from_iter(set.iter().map(|&vertex| self.graph.name(vertex)));
        let step = |(number, step): (usize, &Step)| {
            let mut object = json!({
                "step": number,
                "depth": step.depth,
                "fate": step.fate.to_string(),
                "text": step.headline(),
                "queens": names(&step.queens),
            });
            step.sets.iter().for_each(|(name, set)| object[name] = names(set));
            object
        };
        let first = |first: &Option<Milestone>| {
            let numbers =
                |places: &str| Vec::from_iter(places.split(' ').flat_map(str::parse::<u64>));
            first.as_ref().map(|Milestone { step, set, places }| match places {
                Some(places) => json!({"step": step, "permutation": numbers(places)}),
                None => json!({"step": step, "set": names(set)}),
            })
        };
        json!({
            "method": self.method.name(),
            "steps": Value::from_iter(self.steps.iter().enumerate().map(step)),
            "cut": self.is_cut(),
            "first_dead_end": first(&self.first_dead_end),
            "first_solution": first(&self.first_solution),
            "nodes_by_level": self.nodes_by_level(),
            "solutions": self.solutions(),
        })
        .to_string()
    }

    /// The kept steps as a tree in DOT. Solutions are green, dead ends red, and cut nodes dashed.
    pub fn to_dot(&self) -> String {
        let mut text = Vec::new();
        let mut writer = DotWriter::from(&mut text);
        let mut tree = writer.digraph();
        tree.set("label", &dot_label(&self.title()), false);
        tree.set("fontname", "Helvetica", false);
        tree.set("ordering", "out", false).set("nodesep", "0.12", false);
        tree.edge_attributes().set("arrowhead", "none", false);
        let looks = [
            ("shape", "box"),
            ("style", "rounded,filled"),
            ("fillcolor", "#FBF8F1"),
            ("fontname", "Helvetica"),
            ("width", "0.4"),
            ("height", "0.3"),
        ];
        let mut defaults = tree.node_attributes();
        looks.iter().for_each(|(name, value)| _ = defaults.set(name, value, true));
        drop(defaults);

        let mut path = Vec::new();
        for (number, step) in self.steps.iter().enumerate() {
            let mut node = tree.node_named(number.to_string());
            node.set("label", &dot_label(&step.label), false);
            node.set("class", &step.fate.to_string().replace(' ', "-"), true);
            match step.fate {
                Fate::DeadEnd => node
                    .set("fillcolor", "#F2C4C0", true)
                    .set("shape", "octagon", false)
                    .set("style", "filled", false),
                Fate::Cut => node.set("style", "rounded,dashed", true),
                Fate::Solution => node
                    .set("fillcolor", "#117733", true)
                    .set("fontcolor", "white", false)
                    .set("peripheries", "2", false),
                _ => &mut *node,
            };
            drop(node);
            path.truncate(step.depth);
            if let Some(parent) = path.last() {
                tree.edge(parent, number.to_string());
            }
            path.push(number.to_string());
        }
        drop(tree);
        String::from_utf8_lossy(&text).into_owned()
    }
}

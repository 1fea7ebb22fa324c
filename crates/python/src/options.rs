//! The keywords that shape a graph, and those that choose its sets.

use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyRange, PyString},
};
use queens::{
    Board, Graph, Question, Setting,
    front::{self, Size, Sizes},
};

use crate::{
    error::{Result, refused},
    numbers::{Object, optional, whole},
};

#[pyclass(frozen, module = "queens._native")]
pub struct Shaping {
    pub options: front::Shaping,
    /// Whether `torus`, `cylinder` and `complement` were each given as False.
    denied: [bool; 3],
}

impl Shaping {
    /// Refuses a keyword that says the opposite of what the source already is.
    pub fn check(&self, source: &Graph) -> Result<()> {
        let is_unchanged_by = |wrap: fn(Board) -> Board| {
            source.board().is_some_and(|shape| wrap(shape.clone()) == *shape)
        };
        let is_torus = is_unchanged_by(Board::torus);
        let [no_torus, no_cylinder, no_complement] = self.denied;
        let clash = if no_torus && is_torus {
            "`torus` is False, but the source is a torus; make the board again without it"
        } else if no_cylinder && is_unchanged_by(Board::cylinder) && !self.options.torus {
            "`cylinder` is False, but the source wraps round; make the board again without it"
        } else if self.options.cylinder && is_torus {
            "`cylinder` is True, but the source is a torus; make the board again as a cylinder"
        } else if no_complement && source.is_complement() {
            "`complement` is False, but the source is a complement; leave it out to keep that, or give True to swap back"
        } else {
            return Ok(());
        };
        Err(refused(clash))
    }
}

#[pymethods]
impl Shaping {
    #[new]
    #[pyo3(signature = (*, piece=None, torus=None, cylinder=None, remove=None, walls=None, stars=None, edges=None, complement=None))]
    #[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        piece: Option<&str>,
        torus: Option<bool>,
        cylinder: Option<bool>,
        remove: Option<Object>,
        walls: Option<Object>,
        stars: Option<Object>,
        edges: Option<Object>,
        complement: Option<bool>,
    ) -> Result<Self> {
        let switches = [torus, cylinder, complement];
        let [torus, cylinder, complement] = switches.map(|switch| switch == Some(true));
        front::refuse_any(&[(Setting::Cylinder, cylinder && torus)], "adds nothing to a torus")?;
        let edges = edges.map(|kinds| texts("edges", Some(kinds))).transpose()?;
        let options = front::Shaping {
            piece: piece.map(str::parse).transpose()?,
            torus,
            cylinder,
            remove: texts("remove", remove)?,
            walls: texts("walls", walls)?,
            stars: optional("stars", stars, 1)?,
            edges: edges.map(|kinds| kinds.join(",").parse()).transpose()?,
            complement,
        };
        Ok(Self { options, denied: switches.map(|switch| switch == Some(false)) })
    }
}

/// One string, or several.
fn texts(option: &str, given: Option<Object>) -> PyResult<Vec<String>> {
    let Some(given) = given else { return Ok(Vec::new()) };
    if given.is_instance_of::<PyString>() {
        return Ok(vec![given.extract()?]);
    }
    let all = given.try_iter().and_then(|items| items.map(|item| item?.extract()).collect());
    all.map_err(|_| {
        PyTypeError::new_err(format!("`{option}` must be a string or several, not {given:?}"))
    })
}

/// The values of the keyword `question`. The heaviest and the lightest sets are optima by weight.
pub const QUESTIONS: &[(&str, Question)] = &[
    ("maximum", Question::Maximum),
    ("heaviest", Question::Maximum),
    ("maximal", Question::Maximal),
    ("all", Question::All),
    ("dominating", Question::Dominating),
    ("all-dominating", Question::AllDominating),
    ("minimal-dominating", Question::MinimalDominating),
    ("total-dominating", Question::TotalDominating),
    ("all-total-dominating", Question::AllTotalDominating),
    ("minimal-total-dominating", Question::MinimalTotalDominating),
    ("smallest-maximal", Question::SmallestMaximal),
    ("largest-minimal-dominating", Question::LargestMinimalDominating),
    ("largest-minimal-total-dominating", Question::LargestMinimalTotalDominating),
    ("connected-dominating", Question::ConnectedDominating),
    ("all-connected-dominating", Question::AllConnectedDominating),
    ("lightest-dominating", Question::Dominating),
    ("lightest-total-dominating", Question::TotalDominating),
];

pub fn sizes(given: &Object) -> Result<Sizes> {
    let size = |given: &Object| whole("size", given, 0).map(|size| Size::Number(size as usize));
    if let Ok(text) = given.extract::<&str>() {
        text.parse().map_err(|cause| refused(format!("`size`: {cause}")))
    } else if !given.is_instance_of::<PyRange>() {
        Ok(Sizes(size(given)?, size(given)?))
    } else if given.getattr("step")?.eq(1)? && given.is_truthy()? {
        Ok(Sizes(size(&given.get_item(0)?)?, size(&given.get_item(-1)?)?))
    } else {
        Err(refused(format!("`size` is {given:?}; give a range that is not empty and has no gaps")))
    }
}

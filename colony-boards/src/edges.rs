//! Edges that lead one way only, or that weigh more than 1.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{
    Board, Cell,
    error::Faults,
    geometry::Geometry,
    graph::{MAX_LINKS, read_distinct},
};

const MAX_WEIGHT: u32 = 1_000_000;

/// The `[edges]` table of a [`BoardSpec`](crate::BoardSpec). On a grid the two cells of an entry
/// must touch; on a graph an entry also makes the edge.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct EdgesSpec {
    /// Pairs of cells: a step leads from the first to the second, and none leads back.
    #[serde(skip_serializing_if = "Vec::is_empty", alias = "one-way")]
    pub one_way: Vec<Vec<String>>,
    /// Two cells and the weight of a step between them. It holds both ways, unless the way back
    /// has an entry of its own.
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "triples")]
    pub weights: Vec<(String, String, u32)>,
}

impl EdgesSpec {
    pub(crate) fn is_empty(&self) -> bool {
        self.one_way.is_empty() && self.weights.is_empty()
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = Vec<String>> {
        let weighted = self.weights.iter().map(|(from, to, _)| vec![from.clone(), to.clone()]);
        self.one_way.iter().cloned().chain(weighted)
    }
}

/// TOML would read a tuple from the front of a longer list, and drop the rest.
fn triples<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, String, u32)>, D::Error> {
    struct Triple((String, String, u32));
    struct Visitor;

    impl<'de> de::Visitor<'de> for Visitor {
        type Value = Triple;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("two cells and a weight")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Triple, A::Error> {
            let from = items.next_element()?;
            let to = items.next_element()?;
            let weight = items.next_element()?;
            match (from, to, weight, items.next_element::<de::IgnoredAny>()?) {
                (Some(from), Some(to), Some(weight), None) => Ok(Triple((from, to, weight))),
                _ => Err(de::Error::custom("expected two cells and a weight")),
            }
        }
    }

    impl<'de> Deserialize<'de> for Triple {
        fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            from.deserialize_seq(Visitor)
        }
    }

    Ok(Vec::<Triple>::deserialize(from)?.into_iter().map(|triple| triple.0).collect())
}

/// Applies the table to a geometry whose edges all lead both ways and weigh 1.
pub(crate) fn read(spec: &EdgesSpec, geometry: &mut Geometry, faults: &mut Faults) {
    if spec.one_way.len() > MAX_LINKS || spec.weights.len() > 2 * MAX_LINKS {
        return faults.add("edges", format!("a board has {MAX_LINKS} edges at most"));
    }
    let one_way = read_one_way(spec, geometry, faults);
    let weights = read_weights(spec, geometry, faults);
    if !one_way.is_empty() {
        geometry.undirected = Some(geometry.neighbours.clone());
        for (from, list) in geometry.all().zip(&mut geometry.neighbours) {
            list.retain(|&to| !one_way.contains(&(to, from)));
        }
    }
    let weight = |from, to| *weights.get(&(from, to)).or(weights.get(&(to, from))).unwrap_or(&1);
    let lists = geometry.all().zip(&geometry.neighbours);
    let table = lists.map(|(from, list)| list.iter().map(|&to| weight(from, to)).collect());
    let is_weighted = |table: &Vec<Vec<u32>>| table.iter().flatten().any(|&weight| weight != 1);
    geometry.weights = (!weights.is_empty()).then(|| table.collect()).filter(is_weighted);
}

fn read_one_way(
    spec: &EdgesSpec,
    geometry: &Geometry,
    faults: &mut Faults,
) -> BTreeSet<(Cell, Cell)> {
    let mut found = BTreeSet::new();
    for (number, names) in (1..).zip(&spec.one_way) {
        let problem = match read_edge(names, geometry) {
            Ok((from, to)) if found.contains(&(to, from)) => "the way back is listed too".into(),
            Ok(edge) => {
                found.insert(edge);
                continue;
            }
            Err(problem) => problem,
        };
        faults.add("edges.one_way", format!("edge {number}: {problem}"));
    }
    found
}

fn read_weights(
    spec: &EdgesSpec,
    geometry: &Geometry,
    faults: &mut Faults,
) -> BTreeMap<(Cell, Cell), u32> {
    let mut found = BTreeMap::new();
    for (number, (from, to, weight)) in (1..).zip(&spec.weights) {
        let problem = match read_edge(&[from.clone(), to.clone()], geometry) {
            Ok(_) if !(1..=MAX_WEIGHT).contains(weight) => {
                format!("a weight is 1 to {MAX_WEIGHT}, not {weight}")
            }
            Ok(edge) if found.entry(edge).or_insert(*weight) == weight => continue,
            Ok(_) => "it already has another weight".into(),
            Err(problem) => problem,
        };
        faults.add("edges.weights", format!("edge {number}: {problem}"));
    }
    found
}

fn read_edge(names: &[String], geometry: &Geometry) -> Result<(Cell, Cell), String> {
    match read_distinct(names, &geometry.names)?[..] {
        [from, to] if geometry.weight(from, to).is_some() => Ok((from, to)),
        [from, to] => {
            Err(format!("{} and {} do not touch", geometry.names.of(from), geometry.names.of(to)))
        }
        _ => Err(format!("an edge joins 2 cells, not {}", names.len())),
    }
}

impl Board {
    /// The weight of the step from one cell or hole to another: 1 unless the file says otherwise,
    /// and `None` if no edge leads that way.
    ///
    /// ```
    /// use colony_boards::{Board, Cell};
    ///
    /// let board: Board = "[graph]\ncells = ['top', 'foot']
    ///     [edges]\none_way = [['top', 'foot']]\nweights = [['top', 'foot', 3]]".parse()?;
    /// let [top, foot] = [0, 1].map(Cell::new);
    /// assert_eq!((board.weight(top, foot), board.weight(foot, top)), (Some(3), None));
    /// assert!(board.one_way_edges().eq([(top, foot)]));
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `from` is not on this board.
    #[inline]
    pub fn weight(&self, from: Cell, to: Cell) -> Option<u32> {
        self.geometry.weight(from, to)
    }

    /// The steps that have no way back, each as its start and end, in index order.
    pub fn one_way_edges(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let steps = self.geometry.undirected.iter().flat_map(|_| self.geometry.steps());
        steps.filter(|&(from, to)| self.weight(to, from).is_none())
    }
}

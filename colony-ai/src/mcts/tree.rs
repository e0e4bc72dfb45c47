//! The tree: nodes in one list, each with the moves that leave it.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use colony_rules::{Seat, Seats};

use super::proof::Proof;

pub(super) const ROOT: usize = 0;

pub(super) struct Edge<M> {
    pub(super) mv: M,
    /// The seat that chooses it; `None` if it is only followed, as a result of chance is.
    pub(super) seat: Option<Seat>,
    pub(super) prior: f32,
    pub(super) visits: u32,
    /// How often it could have been chosen. With secrets, a move is legal in only some deals.
    pub(super) offers: u32,
    /// The sum of the values that its seat got.
    pub(super) total: f64,
    /// How the game ends after it.
    pub(super) proof: Option<Proof>,
    child: Option<NonZeroU32>,
}

impl<M> Edge<M> {
    pub(super) fn child(&self) -> Option<usize> {
        self.child.map(|index| index.get() as usize)
    }

    /// What the move is worth to its seat, once it has been tried.
    #[inline]
    pub(super) fn value(&self) -> f32 {
        match self.proof.zip(self.seat) {
            Some((proof, seat)) => proof.value(seat),
            None => self.total as f32 / self.visits as f32,
        }
    }
}

/// One position or, with secrets, all those that the same moves lead to.
pub(super) struct Node<M> {
    pub(super) edges: Vec<Edge<M>>,
    /// The seats whose moves are all here, and the same on every visit.
    pub(super) listed: Seats,
    /// The seats that have edges here.
    pub(super) met: Seats,
    /// The seats whose moves differ so much from deal to deal that no edge would be tried often enough
    /// to tell anything. They make playout moves instead.
    pub(super) unsteady: Seats,
    /// The seats for whose moves the guide gave unequal priors.
    pub(super) guided: Seats,
    /// How many moves or results of chance there are, those without an edge included.
    pub(super) width: usize,
}

impl<M> Default for Node<M> {
    fn default() -> Self {
        Node {
            edges: Vec::new(),
            listed: Seats::NONE,
            met: Seats::NONE,
            unsteady: Seats::NONE,
            guided: Seats::NONE,
            width: 0,
        }
    }
}

impl<M: Eq> Node<M> {
    /// Looks from `start` onwards first, as moves tend to be listed in the same order each time.
    pub(super) fn find(&self, seat: Option<Seat>, mv: &M, start: usize) -> Option<usize> {
        let mut indices = (start..self.edges.len()).chain(0..start);
        indices.find(|&index| self.edges[index].seat == seat && self.edges[index].mv == *mv)
    }

    pub(super) fn edges_of(&self, seat: Seat) -> impl Iterator<Item = &Edge<M>> + Clone {
        self.edges.iter().filter(move |edge| edge.seat == Some(seat))
    }
}

pub(super) struct Tree<M> {
    nodes: Vec<Node<M>>,
    edges: u32,
}

impl<M> Tree<M> {
    pub(super) fn new() -> Self {
        Tree { nodes: vec![Node::default()], edges: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.nodes.push(Node::default());
        self.edges = 0;
    }

    pub(super) fn edges(&self) -> u32 {
        self.edges
    }

    pub(super) fn add_edge(&mut self, node: usize, seat: Option<Seat>, mv: M, prior: f32) -> usize {
        self.edges = self.edges.saturating_add(1);
        let edges = &mut self.nodes[node].edges;
        let (visits, offers, total) = (0, 0, 0.0);
        edges.push(Edge { mv, seat, prior, visits, offers, total, proof: None, child: None });
        edges.len() - 1
    }

    pub(super) fn add_child(&mut self, node: usize, edge: usize) -> usize {
        let child = self.nodes.len();
        self.nodes.push(Node::default());
        self.nodes[node].edges[edge].child = NonZeroU32::new(child as u32);
        child
    }

    /// Makes `root` the root, and drops all that is not below it.
    pub(super) fn keep_only(&mut self, root: usize) {
        let mut old = std::mem::take(&mut self.nodes);
        self.nodes.push(std::mem::take(&mut old[root]));
        self.edges = 0;
        let mut node = ROOT;
        while node < self.nodes.len() {
            for edge in 0..self.nodes[node].edges.len() {
                self.edges += 1;
                if let Some(old_child) = self.nodes[node].edges[edge].child() {
                    let child = self.add_child(node, edge);
                    self.nodes[child] = std::mem::take(&mut old[old_child]);
                }
            }
            node += 1;
        }
    }
}

impl<M> Index<usize> for Tree<M> {
    type Output = Node<M>;

    #[inline]
    fn index(&self, node: usize) -> &Node<M> {
        &self.nodes[node]
    }
}

impl<M> IndexMut<usize> for Tree<M> {
    #[inline]
    fn index_mut(&mut self, node: usize) -> &mut Node<M> {
        &mut self.nodes[node]
    }
}

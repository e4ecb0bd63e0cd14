use connect4_solver::{Budget, Choice, Column, Limits, NodeCounter, Thinking, Verdict};

/// A search for a move that can be interrupted and taken up again, and has an answer at any time.
pub trait Search: Send + Sync {
    /// Searches on until it is finished or `limits` run out.
    fn deepen(&mut self, limits: &Limits);

    /// The nodes searched so far.
    fn nodes(&self) -> u64;

    /// How many nodes of the exact search take as long as one of its own.
    fn node_cost(&self) -> u64 {
        1
    }

    /// Whether there is nothing left to search.
    fn is_finished(&self) -> bool;

    /// The best move so far.
    fn choice(&self) -> Choice;

    /// Takes in the proved `verdict` on playing `column`. By default it finds that out by itself.
    fn learn(&mut self, column: Column, verdict: Verdict) {
        let _ = (column, verdict);
    }

    /// The whole search, in steps.
    fn think(mut self, limits: &Limits) -> Thinking<Choice>
    where
        Self: Sized + 'static,
    {
        let limits = limits.clone();
        Thinking::new(self.choice(), |progress| async move {
            deepen_in_steps(&mut self, &progress.counter, &limits, |it| {
                progress.report(it.choice())
            })
            .await;
            self.choice()
        })
    }
}

/// [`Search::deepen`], pausing when `counter` says so. Calls `report` at the end of each step.
pub async fn deepen_in_steps<S: Search + ?Sized>(
    search: &mut S,
    counter: &NodeCounter,
    limits: &Limits,
    mut report: impl FnMut(&S),
) {
    let (budget, first_node) = (Budget::start(limits), search.nodes());
    loop {
        let nodes = counter.nodes_left_in_step().await.div_ceil(search.node_cost());
        let before = search.nodes();
        search.deepen(&budget.remaining(before - first_node).at_most(nodes));
        let searched = search.nodes() - before;
        counter.add(searched);
        counter.shorten_step(searched * (search.node_cost() - 1));
        report(search);
        if search.is_finished() || budget.is_spent(search.nodes() - first_node) {
            return;
        }
    }
}

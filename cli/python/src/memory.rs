//! Lists of any length that raise `MemoryError` where Rust's own would end the process.

use std::hint::black_box;

use numpy::{Element, IntoPyArray, PyArrayMethods};
use pyo3::{exceptions::PyMemoryError, prelude::*, types::PyList};

/// The free memory that covers the small allocations between two checks, which cannot fail softly.
const HEADROOM: usize = 32 << 20;
const ITEMS_BETWEEN_CHECKS: usize = 1024;

fn reserve<T>(items: &mut Vec<T>, more: usize) -> PyResult<()> {
    let refusal = |_| PyMemoryError::new_err("out of memory: take fewer positions at a time");
    items.try_reserve_exact(more).map_err(refusal)
}

/// An empty list with room for `len` items.
pub fn with_capacity<T>(len: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, len)?;
    Ok(items)
}

/// Adds an item to a list that grows for as long as its input does.
pub fn push<T>(items: &mut Vec<T>, item: T) -> PyResult<()> {
    if items.len() == items.capacity() {
        reserve(items, items.len() / 4 + 16)?;
    }
    items.push(item);
    if items.len().is_multiple_of(ITEMS_BETWEEN_CHECKS) {
        // A sample or a match has a set of what it has seen, which grows beside the list.
        black_box(with_capacity::<u8>(HEADROOM + size_of_val(&items[..]) / 2)?);
    }
    Ok(())
}

/// A numpy array of `items`, which are in row-major order.
pub fn array<'py, T: Element>(
    py: Python<'py>,
    shape: impl AsRef<[usize]>,
    items: impl IntoIterator<Item = T>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut all = with_capacity(shape.as_ref().iter().product())?;
    all.extend(items);
    Ok(all.into_pyarray(py).reshape(shape.as_ref())?.into_any())
}

/// PyO3's own conversion panics if there is no memory for the list.
pub fn list<'py>(
    py: Python<'py>,
    items: impl IntoIterator<Item = impl IntoPyObject<'py>>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    items.into_iter().try_for_each(|item| list.append(item))?;
    Ok(list)
}

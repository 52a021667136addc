"""The three scrolling layers behind each world: sky, far and near."""

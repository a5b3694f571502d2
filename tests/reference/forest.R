# Writes ranger's error and importances on premium.json's data, over 30 seeds. Run from the root.
data <- jsonlite::fromJSON("tests/reference/premium.json")
x <- data$x
colnames(x) <- paste0("x", seq_len(ncol(x)))
train <- 1:300

runs <- lapply(1:30, function(seed) {
  forest <- ranger::ranger(x = x[train, ], y = data$y[train], num.trees = 200, mtry = 5, max.depth = 8,
                           min.bucket = 5, importance = "impurity", seed = seed)
  error <- mean((predict(forest, x[-train, ])$predictions - data$y[-train])^2)
  list(error = error, shares = forest$variable.importance / sum(forest$variable.importance))
})
errors <- sapply(runs, `[[`, "error")
result <- list(error = mean(errors), sd = sd(errors), importances = unname(rowMeans(sapply(runs, `[[`, "shares"))))
jsonlite::write_json(result, "tests/reference/forest.json", auto_unbox = TRUE, digits = 10)

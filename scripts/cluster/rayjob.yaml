# Trains on a cluster that KubeRay creates for the job and then removes:
#   kubectl apply -f scripts/cluster/rayjob.yaml
# Set the image and the bucket first. The head needs credentials for the bucket.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: strada-train
spec:
  # With --resume, a URI that holds no run starts one, so a retry goes on from the checkpoint.
  entrypoint: strada train default --resume --out s3://YOUR-BUCKET/strada/default
  backoffLimit: 3
  shutdownAfterJobFinishes: true
  rayClusterSpec:
    rayVersion: "2.61.0"
    authOptions: {mode: token}  # KubeRay then makes the token, without which Ray will not start
    headGroupSpec:
      rayStartParams: {num-cpus: "0"}  # the head's cores are the driver's
      template:
        spec:
          containers:
            - name: ray-head
              image: &image YOUR-REGISTRY/strada:latest
              resources:
                requests: &head {cpu: "2", memory: 8Gi}
                limits: *head
    workerGroupSpecs:
      - groupName: workers
        replicas: 2
        minReplicas: 2
        maxReplicas: 2
        rayStartParams: {}
        template:
          spec:
            containers:
              - name: ray-worker
                image: *image
                resources:
                  requests: &worker {cpu: "4", memory: 8Gi}
                  limits: *worker
